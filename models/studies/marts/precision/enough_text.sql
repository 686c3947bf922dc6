{%- set draws_per_variance = 'pow(' ~ get_critical_z() ~ ' / margin, 2)' -%}

with

corpus as (
    {{ select_pooled_sentiment(ref('starwords', 'int_reviews'), []) }}
),

-- One word's variance is 1 - mean², and effective_words / distinct_texts converts it to a review's.
review_variances as (
    select
        scorer,
        (1 - mean_score * mean_score) * distinct_texts / effective_words as review_variance
    from corpus
    where abs(mean_score) < 1
),

word_variances as (
    select
        scorer,
        content_words_per_review,
        value_sd * value_sd / valued_share as word_variance
    from {{ ref('starwords', 'int_word_pool') }}
    where value_sd > 0
)

select
    scorer,
    cast({{ var('score_margin') }} as double) as margin,
    cast(ceil(word_variance * {{ draws_per_variance }}) as bigint) as words_needed,
    cast(ceil(words_needed / content_words_per_review) as bigint) as reviews_holding_words,
    cast(ceil(review_variance * {{ draws_per_variance }}) as bigint) as reviews_needed
from review_variances
left join word_variances using (scorer)
