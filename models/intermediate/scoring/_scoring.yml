models:
  - name: int_scorers
    description: >
      One row per scorer: the seeded ones, and a plain one for each of the user's lexicons.
      `lexicon` is set where the scorer is one lexicon and nothing more (`is_plain`).
  - name: int_lexicon_terms
    description: One row per lexicon and term, in lower case with a space between words.
  - name: int_expressions
    description: One row per list, term and value or effect, with the seeds' braces expanded.
  - name: int_scorer_terms
    description: >
      One row per scorer and term, after combining lexicons and adding expressions. A term has the
      same `term_key` for every scorer, so it is matched once. A term with a `cue` matches only
      just after that word. One with an `effect` is a frame.
  - name: int_term_variants
    description: >
      How each term is recognised among a text's tokens: its anchor, and for a phrase the anchor's
      neighbour and a distant word. Offsets count from the anchor.
  - name: int_anchors
    description: >
      The tokens at which a term may match. A row with a `word_key` is a term by itself, and one with a
      `neighbour_offset` may be part of a phrase.
  - name: int_text_scores
    description: One row per distinct text and scorer.
  - name: int_review_scores
    description: A view of those scores with one row per review and scorer.
  - name: int_scorer_aucs
    description: One row per scorer, with its AUC on the rated texts and its gain over rules_tuned.
  - name: int_scorer_coverage
    description: One row per scorer, with the share of words that it matches and whether it fits the language.
