{#
    The columns of review_predictions, for the query `weight_sums` from select_weight_sums(), whose
    texts have their rules_tuned scores in `rules_scores` (text_key, score).
#}
{% macro select_predictions(weight_sums, rules_scores) -%}
    with

    weight_sums as (
        select *, [sum_1, sum_2, sum_3, sum_4, sum_5] as label_sums from ({{ weight_sums }})
    ),

    rating_list as (
        select list(intercepts order by label) as ratings
        from {{ resolve_ref('int_rating_weights') }} as intercepts
    ),

    rating_scores as (
        select
            text_key,
            has_known_term or score <> 0 as has_evidence,
            ratings,
            list_transform(
                ratings,
                lambda rating: rating.intercept
                + (label_sums[rating.label] + rating.rules_weight * score) / sqrt(greatest(word_count, 1))
            ) as scores,
            list_max(scores) as max_score
        from weight_sums
        inner join {{ rules_scores }} using (text_key)
        cross join rating_list
        where word_count is not null and ratings is not null
    ),

    rating_probabilities as (
        select
            text_key,
            has_evidence,
            list_transform(scores, lambda score: exp(score - max_score)) as exp_scores,
            list_sum(exp_scores) as exp_score_sum,
            list_transform(
                generate_series(1, len(ratings)),
                lambda i: struct_insert(ratings[i], probability := exp_scores[i] / exp_score_sum, cumulative_probability := list_sum(exp_scores[:i]) / exp_score_sum)
            ) as probabilities
        from rating_scores
    ),

    class_probabilities as (
        select
            *,
            {{ sum_over_class('positive', 'rating.probability') }} as positive_probability,
            case
                when not has_evidence then null
                when {{ sum_over_class('negative', 'rating.probability * rating.label_weight') }}
                    >= greatest(positive_probability, {{ sum_over_class('neutral', 'rating.probability') }})
                    then 'negative'
                when positive_probability > 0.5 then 'positive'
                else 'neutral'
            end as predicted_sentiment,
            list_filter(probabilities, lambda rating: rating.sentiment = predicted_sentiment) as class_ratings
        from rating_probabilities
    )

    select
        text_key,
        predicted_sentiment,
        -- The median, which minimises the absolute error, or else the nearest rating in the class.
        coalesce(list_filter(class_ratings, lambda rating: rating.cumulative_probability >= 0.5)[1], class_ratings[-1]).stars as predicted_stars,
        case
            when has_evidence then list_sum(list_transform(probabilities, lambda rating: rating.probability * rating.stars))
        end as expected_stars,
        positive_probability
    from class_probabilities
{%- endmacro %}


{% macro sum_over_class(sentiment, value) -%}
    list_sum(list_transform(probabilities, lambda rating: if(rating.sentiment = '{{ sentiment }}', {{ value }}, 0)))
{%- endmacro %}


{# A query for one `column` of select_predictions(), for a SQL function's `text`. #}
{% macro select_text_prediction(column) -%}
    {%- set rules_score = resolve_ref('sentiment_score') ~ "(text, 'rules_tuned')" -%}
    {%- set word_list = select_word_lists(select_argument('cast(text as string)', 'review_text'), 'review_text') -%}
    select predictions.{{ column }}
    from ({{ select_predictions(
        select_weight_sums(word_list, resolve_ref('int_term_weights'), is_single_text=true),
        select_argument(rules_score, 'score')
    ) }}) as predictions
{%- endmacro %}


{# Whether a prediction is the opposite of the review's `sentiment`. #}
{% macro is_contradicted() -%}
    (sentiment = 'negative' and predicted_sentiment = 'positive')
    or (sentiment = 'positive' and predicted_sentiment = 'negative' and positive_probability < 0.5)
{%- endmacro %}
