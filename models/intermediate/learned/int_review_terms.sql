{{ select_review_terms(ref('starwords', 'int_training_reviews')) }}
