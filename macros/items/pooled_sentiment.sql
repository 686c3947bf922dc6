{#
    A query that pools the sentiment words of `reviews` by `columns` and scorer, and gives their
    mean on a scale of -1 to 1 with a 95% interval.

    Words in one review aren't independent, so the variance comes from each review's deviation from
    the pooled share. That gives the number of independent words that the reviews are equivalent to, which
    goes into a Wilson interval (after Korn and Graubard): it handles the skew near -1 and 1,
    where a symmetric interval undercovers. The sums are of integers, so their order doesn't matter.
#}
{% macro select_pooled_sentiment(reviews, columns) -%}
    {%- set keys = (columns + ['scorer']) | join(', ') -%}
    with

    -- A text that is repeated is not an independent observation, so it counts once.
    texts as (
        select
            {{ (columns + ['text_hash']) | join(', ') }},
            count(*) as copy_count
        from {{ reviews }}
        group by all
    ),

    word_counts as (
        select
            {{ keys }},
            copy_count,
            cast(positive_words as bigint) as positive_count,
            cast(positive_words + negative_words as bigint) as valued_count
        from texts
        inner join {{ ref('starwords', 'int_text_scores') }} using (text_hash)
    ),

    pooled_sums as (
        select
            {{ keys }},
            cast(sum(copy_count) as bigint) as review_count,
            count(*) as distinct_texts,
            cast(sum(valued_count) as bigint) as valued_words,
            cast(sum(positive_count) as double) / nullif(valued_words, 0) as positive_share,
            cast(sum(valued_count * valued_count) as double) as valued_squares,
            cast(sum(positive_count * positive_count) as double)
            - 2 * positive_share * cast(sum(positive_count * valued_count) as double)
            + positive_share * positive_share * valued_squares as residual_squares
        from word_counts
        group by {{ keys }}
    ),

    effective_sizes as (
        select
            *,
            -- Fewer than distinct_texts where some reviews contain most of the words.
            pow(valued_words, 2) / nullif(valued_squares, 0) as effective_reviews,
            residual_squares / pow(valued_words, 2) * effective_reviews / (effective_reviews - 1) as variance,
            case
                when effective_reviews < 3 then null
                -- If all words have one polarity the variance is 0, so each review counts as one word.
                when positive_share in (0, 1) then effective_reviews
                else
                    least(valued_words, positive_share * (1 - positive_share) / greatest(variance, 1e-300))
                    / pow({{ compute_t_correction('effective_reviews - 1') }}, 2)
            end as effective_words
        from pooled_sums
    )

    select
        {{ keys }},
        review_count,
        distinct_texts,
        valued_words,
        effective_words,
        2 * positive_share - 1 as mean_score,
        if(
            effective_words is null, null,
            2 * {{ compute_wilson_low('positive_share * effective_words', 'effective_words') }} - 1
        ) as score_low,
        if(
            effective_words is null, null,
            2 * {{ compute_wilson_high('positive_share * effective_words', 'effective_words') }} - 1
        ) as score_high,
        coalesce(score_high - score_low <= 2 * {{ var('score_margin') }}, false) as has_enough_text
    from effective_sizes
{%- endmacro %}
