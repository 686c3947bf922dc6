with

polar_reviews as (
    select
        review_key,
        text_hash,
        word_count,
        sentiment = 'positive' as is_positive
    from {{ ref('starwords', 'int_rated_texts') }}
    where sentiment <> 'neutral'
),

ranked_reviews as (
    select
        *,
        row_number() over (
            partition by is_positive order by {{ compute_sample_key('balance', 'text_hash') }}
        ) as class_rank
    from polar_reviews
),

minority_class as (
    select least(count_if(is_positive), count_if(not is_positive)) as class_size from polar_reviews
),

balanced_reviews as (
    select ranked_reviews.* exclude (class_rank)
    from ranked_reviews
    inner join minority_class on ranked_reviews.class_rank <= minority_class.class_size
),

length_quantiles as (
    {{ select_length_quantiles('balanced_reviews') }}
)

select
    balanced_reviews.*,
    length_quantiles.length_quantile
from balanced_reviews
inner join length_quantiles using (word_count)
