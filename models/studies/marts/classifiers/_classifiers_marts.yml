# These tables share columns, and each of those is defined once.
models:
  - name: accuracy_by_length
    description: >
      One row per model and length group, on the polarity task's held-out reviews, for the
      scorers, naive Bayes and `learned` trained on all their training reviews.
    data_tests:
      - has_grain:
          arguments: {columns: [model, length_quantile]}
    columns:
      - &model
        name: model
        description: >
          The model: learned, pretrained, naive_bayes, a scorer's name (a logistic regression on its
          score), doc2vec_logistic, doc2vec_linear_svm, doc2vec_rbf_svm, doc2vec_knn, or a model of
          the counted features.
        data_type: string
        constraints: [{type: not_null}]
      - &family
        name: family
        description: >
          The kind of model: learned, pretrained, naive_bayes, lexicon, doc2vec or features.
        data_type: string
      - name: length_quantile
        description: The length group, from 1 for the shortest. Equal lengths share a group.
        data_type: integer
        constraints: [{type: not_null}]
      - name: min_words
        description: The length of the group's shortest review.
        data_type: integer
      - name: max_words
        description: The length of the group's longest review.
        data_type: integer
      - &review_count
        name: review_count
        description: '{{ doc("review_count") }}'
        data_type: bigint
      - name: positive_share
        description: >
          The share of the group that is positive. The task is balanced, but a group needn't be.
        data_type: double
      - &accuracy
        name: accuracy
        description: '{{ doc("accuracy") }}'
        data_type: double
        constraints: [{type: not_null}]
      - &accuracy_low
        name: accuracy_low
        description: '{{ doc("accuracy_low") }}'
        data_type: double
      - &accuracy_high
        name: accuracy_high
        description: '{{ doc("accuracy_high") }}'
        data_type: double
      - &is_carried_over
        name: is_carried_over
        description: '{{ doc("is_carried_over") }}'
        data_type: boolean

  - name: classifier_accuracy
    description: >
      One row per task and model. A task runs if each of its classes has 10 training and 2 held-
      out reviews.
    data_tests:
      - has_grain:
          arguments: {columns: [task, model]}
    columns:
      - &task
        name: task
        description: >
          What is predicted, with the classes balanced: polarity (negative or positive), stars_1_5,
          stars_1_3_5 or stars_all.
        data_type: string
        constraints: [{type: not_null}]
      - *model
      - *family
      - name: train_reviews
        description: '{{ doc("train_reviews") }}'
        data_type: bigint
      - &test_reviews
        name: test_reviews
        description: '{{ doc("test_reviews") }}'
        data_type: bigint
      - *accuracy
      - *accuracy_low
      - *accuracy_high
      - name: train_accuracy
        description: >
          The accuracy on the model's own training reviews. Far above `accuracy`, it shows
          overfitting.
        data_type: double
      - name: fit_seconds
        description: >
          The time to tune and fit, without scoring or counting terms. The Doc2Vec models each
          include the training of their shared vectors. It differs from build to build.
        data_type: double
      - *is_carried_over

  - name: classifier_confusion
    description: >
      One row per task, model and pair of classes, zeros included, for the held-out reviews.
    data_tests:
      - has_grain:
          arguments: {columns: [task, model, actual, predicted]}
    columns:
      - *task
      - *model
      - name: actual
        description: The review's class, which is negative, positive, or its stars as text.
        data_type: string
        constraints: [{type: not_null}]
      - name: predicted
        description: The class that the model predicted.
        data_type: string
        constraints: [{type: not_null}]
      - *review_count
      - *is_carried_over

  - name: classifier_pairs
    description: >
      One row per task and ordered pair of the models in `classifier_accuracy`, which share a
      test set. Each smaller size of the learning curve of `learned` is also paired with each scorer at
      full size.
    data_tests:
      - has_grain:
          arguments: {columns: [task, model, train_reviews, rival]}
    columns:
      - *task
      - *model
      - &train_reviews
        name: train_reviews
        description: '{{ doc("train_reviews") }}'
        data_type: bigint
        constraints: [{type: not_null}]
      - name: rival
        description: The model that it is compared with.
        data_type: string
        constraints: [{type: not_null}]
      - name: test_reviews
        description: '{{ doc("test_reviews") }}'
        data_type: bigint
        constraints: [{type: not_null}]
      - name: only_model_right
        description: The test reviews that only `model` classified correctly.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: only_rival_right
        description: The test reviews that only `rival` classified correctly.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: p_value
        description: The two-sided p-value of McNemar's exact test.
        data_type: double
        constraints: [{type: not_null}]
      - name: is_clearly_ahead
        description: Whether the model has higher accuracy, with a p-value below 0.05.
        data_type: boolean
        constraints: [{type: not_null}]
      - *is_carried_over

  - name: learning_curves
    description: >
      One row per model and training size, on the polarity task, for the scorers, naive Bayes and
      `learned`. Sizes run 10, 20, 50, 100 and so on, up to all the training reviews. The interval
      includes the sampling error of both the test set and the training samples.
    data_tests:
      - has_grain:
          arguments: {columns: [model, train_reviews]}
    columns:
      - *model
      - *family
      - *train_reviews
      - name: draws
        description: The number of separate training samples whose accuracies are averaged.
        data_type: bigint
      - *test_reviews
      - *accuracy
      - *accuracy_low
      - *accuracy_high
      - *is_carried_over

  - name: rating_terms
    description: >
      One row per rating, ranking, kind of term and rank, for the top 25 terms in the learned
      model's training reviews.
    data_tests:
      - has_grain:
          arguments: {columns: [stars, sentiment, ranking, term_kind, term_rank]}
    columns:
      - name: stars
        description: '{{ doc("stars") }}'
        data_type: integer
      - name: sentiment
        description: '{{ doc("sentiment") }}'
        data_type: string
      - name: ranking
        description: >
          Either commonest, which excludes terms that contain a stop word, or distinctive.
        data_type: string
        constraints: [{type: not_null}]
      - name: term_kind
        description: Either word or pair.
        data_type: string
        constraints: [{type: not_null}]
      - name: term_rank
        description: The term's rank in its list, from 1.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: term
        description: A word, or two words joined by a space, in lower case.
        data_type: string
        constraints: [{type: not_null}]
      - name: use_count
        description: The term's uses in the training reviews with this rating.
        data_type: bigint
      - name: distinctiveness
        description: >
          The z-score of the log ratio between the term's frequency in this rating and in the others.
        data_type: double
      - *is_carried_over
