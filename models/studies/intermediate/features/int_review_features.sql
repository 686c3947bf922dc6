{% set scorer = 'bing_film' if var('film_terms') else 'bing' %}

with

lexicon_sizes as (
    select
        count(*) filter (where value > 0) as positive_term_count,
        count(*) filter (where value < 0) as negative_term_count
    from {{ ref('starwords', 'int_scorer_terms') }}
    inner join {{ ref('starwords', 'int_scorers') }} using (scorer_key)
    where scorer = '{{ scorer }}'
),

scores as (
    select * from {{ ref('starwords', 'int_text_scores') }}
    where scorer = '{{ scorer }}'
)

select
    reviews.review_key,
    reviews.review_id,
    positive_words,
    negative_words,
    full_stops,
    exclamation_marks,
    question_marks,
    word_count,
    positive_words / positive_term_count as positive_list_share,
    negative_words / negative_term_count as negative_list_share,
    positive_words - negative_words as word_difference,
    if(negative_words = 0, 100, positive_words / negative_words) as word_ratio,
    positive_words / greatest(word_count, 1) as positive_word_share,
    negative_words / greatest(word_count, 1) as negative_word_share
from {{ ref('starwords', 'int_reviews') }} as reviews
inner join scores using (text_hash)
inner join {{ ref('starwords', 'int_text_tokens') }} using (text_hash, word_count)
cross join lexicon_sizes
