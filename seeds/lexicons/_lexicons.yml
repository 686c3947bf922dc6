seeds:
  - name: lexicon_afinn_111
    description: AFINN-111 by Finn Årup Nielsen, unchanged. Values run from -5 to 5.
    config: &lexicon
      column_types: {entry: string, value: double}
  - name: lexicon_afinn_165
    description: AFINN-165 by Finn Årup Nielsen, unchanged. Values run from -5 to 5.
    config: *lexicon
  - name: lexicon_bing
    description: The opinion lexicon of Minqing Hu and Bing Liu, with 1 for positive and -1 for negative.
    config: *lexicon
  - name: lexicon_vader
    description: The mean ratings in VADER's lexicon, by C. J. Hutto and Eric Gilbert, from -4 to 4.
    config: *lexicon
  - name: lexicon_emoji
    description: >
      Emoji, on the scale of `rules_tuned`: 2.5 × (score − 0.15) to the nearest eighth, since all emoji have a positive
      bias. The score is (positive texts - negative texts) / (all texts + 2), over the texts that contain the emoji.
      The texts are the Emoji Sentiment Ranking's tweets where it has 20 or more. For other emoji they
      are app reviews, where there are 4 or more, with each class weighted equally.
    config: *lexicon
  - name: stop_words
    description: >
      The SMART, Snowball and Onix stop words, as tidytext collects them. A word has a row for each
      list that contains it. They include "not" and "good", so no scorer removes them.
    config:
      column_types: {word: string, list_name: string}
