select
    scorer,
    sample_words,
    draw_number,
    positive_words + negative_words as valued_words,
    (positive_words - negative_words) / nullif(valued_words, 0) as mean_score
from {{ ref('starwords', 'int_word_draws') }}
