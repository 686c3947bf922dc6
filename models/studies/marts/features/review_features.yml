models:
  - name: review_features
    description: >
      One row per review, with twelve counted features. The word lists are Bing's, with the film
      terms if the var film_terms is true.
    data_tests:
      - has_grain:
          arguments: {columns: [review_id]}
    columns:
      - name: review_id
        description: "{{ doc('review_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: positive_words
        description: The number of words on the positive list.
        data_type: integer
      - name: negative_words
        description: The number of words on the negative list.
        data_type: integer
      - name: full_stops
        description: The number of full stops, at any position.
        data_type: integer
      - name: exclamation_marks
        description: The number of exclamation marks.
        data_type: integer
      - name: question_marks
        description: The number of question marks.
        data_type: integer
      - name: word_count
        description: The number of words.
        data_type: integer
      - name: positive_list_share
        description: Positive words divided by the size of the positive list.
        data_type: double
      - name: negative_list_share
        description: Negative words divided by the size of the negative list.
        data_type: double
      - name: word_difference
        description: Positive minus negative words.
        data_type: integer
      - name: word_ratio
        description: Positive divided by negative words, or 100 where there is no negative word.
        data_type: double
      - name: positive_word_share
        description: Positive words divided by all words, or 0 where there are none.
        data_type: double
      - name: negative_word_share
        description: Negative words divided by all words, or 0 where there are none.
        data_type: double
