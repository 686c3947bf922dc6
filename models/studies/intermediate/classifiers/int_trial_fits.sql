{% for source, family in {
    'lexicon': "'lexicon'", 'term': 'model', 'doc2vec': "'doc2vec'", 'feature': "'features'"
}.items() %}
    select
        trial_id,
        task,
        purpose,
        train_reviews,
        model,
        train_accuracy,
        fit_seconds,
        review_keys,
        predicted_labels,
        {{ family }} as family
    from {{ ref('starwords', 'int_' ~ source ~ '_predictions') }}
    inner join {{ ref('starwords', 'int_trials') }} using (trial_id)
    {{ 'union all' if not loop.last }}
{% endfor %}
