with

ratings as (
    select
        scorer,
        sentiment,
        stars,
        sum(review_count) as review_count,
        sum(if(predicted_sentiment = sentiment, review_count, 0)) as correct_count
    from {{ ref('starwords', 'scorer_confusion') }}
    group by all
),

classes as (
    select
        scorer,
        sentiment,
        sum(correct_count) / sum(review_count) as recall,
        round(avg(correct_count / review_count), 12) as recall_by_stars,
        sum(review_count) as review_count,
        sum(correct_count) as correct_count
    from ratings
    group by all
),

aucs as (
    select
        scorer,
        auc
    from {{ ref('starwords', 'int_scorer_aucs') }}
)

select
    scorer,
    cast(sum(review_count) as bigint) as review_count,
    sum(correct_count) / sum(review_count) as accuracy,
    max(review_count) / sum(review_count) as majority_accuracy,
    {%- for sentiment in ['negative', 'neutral', 'positive'] %}
        max(recall) filter (sentiment = '{{ sentiment }}') as {{ sentiment }}_recall,
    {%- endfor %}
    max(recall_by_stars) filter (sentiment = 'negative') as negative_recall_by_stars,
    max(recall_by_stars) filter (sentiment = 'positive') as positive_recall_by_stars,
    max(aucs.auc) as auc
from classes
left join aucs using (scorer)
group by scorer
order by scorer
