models:
  - name: int_rated_texts
    description: One row per distinct text that has a rating. A hash selects one of the reviews that share it.
  - name: int_split_reviews
    description: >
      One row per distinct rated text, with its partition of the 80/20 split and its sampling order.
      It `is_known` if the pretrained model was fitted on it.
  - name: int_training_reviews
    description: >
      One row per text that the learned model trains on: the split's training partition, capped for
      each rating but not balanced. It contains every task's training reviews.
  - name: int_vocabulary
    description: >
      One row per word or word pair that training reviews use twice, or that the pretrained model
      has, with its weight there. Only those that are `is_in_model` are published.
  - name: int_review_terms
    description: One row per training review, with an id for each occurrence of a vocabulary term.
  - name: int_learned_weights
    description: The learned weights for labels 1 to 5, of each term, of the rules' score, and the intercepts.
  - name: int_rating_weights
    description: One row per rating of the model in use, which is chosen here. Published as rating_intercepts.
  - name: int_term_weights
    description: One row per term of the model in use. Published as term_weights.
  - name: int_model_texts
    description: One row per text that was rated when a learned model was trained, and its partition of the split.
  - name: int_text_predictions
    description: The predictions of the model in use, one row per distinct text.
  - name: int_predictions
    description: int_text_predictions by `review_key`, with `is_held_out`. Published as review_predictions.
