# docs/methods/topics.md gives the methods.
models:
  - name: int_counted_reviews
    description: >
      One row per item and distinct text, so that a repeated text counts once. A review without a
      rating takes the model's `imputed_stars` and `sentiment`.
    columns:
      - name: is_first_copy
        description: Whether this row represents its text in metrics for the whole corpus.
      - name: is_sampled
        description: Whether the text is in the sample that `max_topic_words` allows.

  # Finding topics
  - name: int_sampled_words
    description: One row per word of a sample of texts, with its neighbours in its clause.
  - name: int_common_words
    description: The common_words of the corpus's language. It is empty if that isn't listed.
  - name: int_word_forms
    description: One row per word whose singular and plural are both in the sample, with their `lemma`.
  - name: int_topic_candidates
    description: >
      One row per word or pair that five sampled texts use, with the share of its uses as a noun,
      next to an opinion, after "this" and capitalised.
  - name: int_ranked_topics
    description: The 40 candidates that are most often next to an opinion, and are neither names nor the item.
  - name: int_model_topics
    description: The ranked topics of the build that trained the model. They are copied from a source model.
  - name: int_discovered_topics
    description: The model's topics while they are similar to the ranked topics, and otherwise the ranked topics.
  - name: int_topic_terms
    description: One row per topic, the user's or else discovered, and term that counts as a mention of it.

  # Scoring mentions
  - name: int_topic_scorer
    description: The scorer that scores mentions. It is empty if none fits the language.
  - name: int_opinion_terms
    description: The terms that this scorer counts in any context.
  - name: int_usual_weight
    description: >
      The root mean square of the model's word weights. It is copied from a source model, so that new
      reviews don't change the old ones' scores.
  - name: int_weighted_terms
    description: The model's larger weights, on the scale of the scorer's values.
  - name: int_topic_texts
    description: A view of the normalised texts that are searched for topics.
  - name: int_sentences
    description: One row per sentence of each of those texts that has no stored result.
  - name: int_mentions
    description: One row per topic and position in a sentence.
  - name: int_mention_cues
    description: >
      One row per position, in a sentence with a mention, that has an opinion (`value`) or starts a
      part of the sentence (`role`).
  - name: int_mention_scores
    description: >
      One row per mention, with the `total_value` of the opinions that apply to it, and the sum of
      their absolute values (`magnitude`), in thousandths.
  - name: int_text_topics
    description: >
      One row per distinct text and topic, with its score and the mention to quote. A text with no
      topic has one row with a null `topic_key`, so that the next build doesn't search it again.
  - name: int_counted_topics
    description: A view with one row per counted review and topic.
  - name: int_star_effects
    description: One row per topic whose complaints' effect on stars can be estimated.

  # Complaints
  - name: int_word_classes
    description: >
      One row per word that has an inflected form or can't be a complaint by itself. A `negator` may begin a
      phrase, a `phrase_part` may be either word of one, and proper names and function words are `ignored`.
  - name: int_unusual_terms
    description: >
      One row per item and term that its negative reviews use significantly more than other items' do,
      with those `occurrences`.
  - name: int_complaints
    description: >
      The unusual terms that are rare in the item's positive reviews, or that are topics and mostly
      occur as complaints (`is_complaint_topic`).

  # Changes
  - name: int_recent_reviews
    description: >
      The dated reviews, once under their item and once under a null item, which represents all items.
      `original_item_id` is the item in both. `period` is the start of a recent period, or null before those.
  - name: int_star_splits
    description: One row per item and recent period, comparing the stars before and after its start.
  - name: int_expected_complaints
    description: >
      One row per topic and period, with the complaints that it would have if only the items' review counts
      changed.
  - name: int_complaint_splits
    description: One row per item, topic and recent period, comparing the complaints before and after its start.
