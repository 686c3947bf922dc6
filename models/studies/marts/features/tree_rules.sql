with

rules as (
    select
        model,
        rule_number,
        conditions,
        predicted,
        train_reviews,
        train_correct / train_reviews as train_accuracy,
        test_reviews,
        test_correct / nullif(test_reviews, 0) as accuracy
    from {{ ref('starwords', 'int_tree_rules') }}
)

{{ select_fitted_rows('rules') }}
