{# A query of the pooled sentiment of `reviews` by `columns` and scorer, with their mean_stars. #}
{% macro select_sentiment_and_stars(reviews, columns) -%}
    select pooled_sentiment.* exclude (effective_words), star_means.mean_stars
    from ({{ select_pooled_sentiment(reviews, columns) }}) as pooled_sentiment
    inner join (
        select {{ columns | join(', ') }}, sum(stars) / count(stars) as mean_stars
        from {{ reviews }}
        group by all
    ) as star_means using ({{ columns | join(', ') }})
{%- endmacro %}
