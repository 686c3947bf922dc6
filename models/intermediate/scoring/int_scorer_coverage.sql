with

thresholds as (
    select
        max(min_value) filter (where measure = 'lexicon_coverage') as min_coverage,
        max(min_value) filter (where measure = 'english_word_share') as min_english_share
    from {{ ref('starwords', 'corpus_expectations') }}
),

match_counts as (
    select
        scorer,
        sum(positive_words + negative_words) as match_count
    from {{ ref('starwords', 'int_review_scores') }}
    group by scorer
)

select
    scorer,
    match_count / greatest(word_count, 1) as word_share,
    lexicon_coverage >= min_coverage and english_word_share >= min_english_share as is_english,
    is_english or (
        word_share >= min_coverage and list_contains({{ get_setting('lexicons') | list }}, scorer)
    ) as fits_language
from match_counts
cross join {{ ref('starwords', 'int_corpus_measures') }}
cross join thresholds
