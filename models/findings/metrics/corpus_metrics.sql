with

quality as (
    select
        bool_or(expectation = 'class_balance' and not success) as is_imbalanced,
        bool_or(expectation = 'repeated_texts' and not success) as has_many_duplicates
    from {{ ref('starwords', 'data_quality') }}
),

corpus as (
    select
        *,
        (select bool_or(is_english) from {{ ref('starwords', 'int_scorer_coverage') }})
            as is_english,
        negative_count + neutral_count + positive_count as rated_count,
        review_count - text_count as duplicate_count
    from {{ ref('starwords', 'int_corpus_measures') }}
    cross join quality
),

rejections as (
    select
        reason,
        count(*) as row_count
    from {{ ref('starwords', 'rejected_reviews') }}
    group by reason
)

select
    corpus,
    array(
        select rejections from rejections
        order by reason
    ) as rejections
from corpus
