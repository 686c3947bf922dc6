with

labels as (
    select
        list(slope order by label) as slopes,
        min(label) as min_label,
        max(label) as max_label
    from {{ ref('starwords', 'int_rating_weights') }}
    group by model
),

-- Multiples of 2^-24 add up exactly, so a review's sums don't depend on the order of its terms.
terms as (
    select
        term,
        min_label,
        max_label,
        if(is_common, use_count, null) as use_count,
        list_transform(
            coalesce(weights, list_transform(slopes, lambda slope: slope * pretrained_weight)),
            lambda weight: round(weight * 2 ** 24) / 2 ** 24
        ) as label_weights
    from {{ ref('starwords', 'int_vocabulary') }}
    left join {{ ref('starwords', 'int_learned_weights') }} using (term_id)
    cross join labels
    where is_in_model
),

term_weights as (
    select
        term,
        use_count,
        label_weights[max_label] - label_weights[min_label] as weight,
        label_weights[1] as weight_1,
        label_weights[2] as weight_2,
        label_weights[3] as weight_3,
        label_weights[4] as weight_4,
        label_weights[5] as weight_5
    from terms
)

{{ select_fitted_rows('term_weights') }}
