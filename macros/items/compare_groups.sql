{#
    A query that compares groups of reviews by their stars: see docs/methods/items.md. `members` has
    a review_key, a `family` and a `group_name`, and the groups of a family are compared together.
#}
{% macro compare_groups(members) -%}
    with

    texts as ({{ select_weighted_texts(members) }}),

    -- `effective_size` is Kish's effective sample size.
    groups as (
        select
            family,
            group_name,
            count(*) as distinct_texts,
            sum(weight) as total_weight,
            pow(sum(weight), 2) / sum(weight * weight) as effective_size,
            weighted_avg(stars, weight) as group_mean,
            effective_size * greatest(weighted_avg(stars * stars, weight) - group_mean * group_mean, 0) as sum_of_squares
        from texts
        group by family, group_name
    ),

    families as (
        select
            family,
            sum(weight) as family_weight,
            pow(sum(weight), 2) / sum(weight * weight) as family_effective_size,
            weighted_avg(stars, weight) as family_mean,
            weighted_avg(stars * stars, weight) - pow(family_mean, 2) as family_variance,
            weighted_avg(pow(stars, 3), weight) - 3 * family_mean * family_variance - pow(family_mean, 3)
                as family_third_moment
        from texts
        group by family
    ),

    -- Tests each group against the rest of its family, under random assignment of the reviews.
    tested_groups as (
        select
            *,
            if(
                family_variance > 1e-9 and total_weight < family_weight * (1 - 1e-9),
                {{ compute_skewed_p_value(
                    '(group_mean - family_mean) / sqrt(greatest(family_variance, 1e-9))',
                    'family_third_moment / pow(greatest(family_variance, 1e-9), 1.5)',
                    'effective_size / greatest(1 - total_weight / family_weight, 1e-9)',
                ) }},
                null
            ) as p_value
        from groups
        inner join families using (family)
    ),

    adjusted_groups as (select *, q_value <= 0.05 as is_discovery from ({{ add_q_values('tested_groups', ['family']) }}))

    select
        family,
        group_name,
        distinct_texts,
        round(shrunk_mean, 4) as adjusted_stars,
        round(greatest(shrunk_mean - margin, 1), 4) as stars_low,
        round(least(shrunk_mean + margin, 5), 4) as stars_high,
        round(family_mean, 4) as overall_stars,
        case
            when is_discovery and stars_low > overall_stars then 'above'
            when is_discovery and stars_high < overall_stars then 'below'
            else 'typical'
        end as standing
    from ({{ shrink_means('adjusted_groups') }})
{%- endmacro %}


{#
    One row per group and distinct text, with its stars or, if it has none, an estimate.
    A text has a weight of 1 in its family, which its copies share. Dropping the copies
    within each group would remove more short positive texts from a large group, and bias its mean down.
#}
{% macro select_weighted_texts(members) -%}
    {%- set stars = coalesce_stars('reviews', 'predictions') -%}
    select
        members.family,
        members.group_name,
        avg({{ stars }}) as stars,
        count(*) / sum(count(*)) over (partition by members.family, reviews.text_hash) as weight
    from {{ members }} as members
    inner join {{ ref('starwords', 'int_reviews') }} as reviews using (review_key)
    left join {{ ref('starwords', 'review_predictions') }} as predictions using (review_id)
    where {{ stars }} is not null
    group by members.family, members.group_name, reviews.text_hash
{%- endmacro %}
