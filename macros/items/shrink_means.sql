{#
    Empirical Bayes: adds each group's `shrunk_mean`, and the `margin` of its 95% interval. A mean
    is shrunk towards family_mean by the share of its variance that is sampling variance.
#}
{% macro shrink_means(groups) -%}
    {#- The prior on the between-group variance: two pseudo-groups with this standard deviation in stars. -#}
    {%- set prior_sd, prior_group_count = 0.5, 2 -%}
    {#- The weight, in texts, of the prior on a group's variance. -#}
    {%- set prior_text_count = 10 -%}
    with

    sampling_variances as (
        select
            *,
            (sum(sum_of_squares) over family + {{ prior_text_count }} * greatest(family_variance, 0.25))
            / (sum(effective_size - 1) over family + {{ prior_text_count }}) as within_variance,
            within_variance / effective_size as sampling_variance,
            -- A group of one text gives no information on the between-group variance.
            (1 - 1 / effective_size) * pow({{ prior_sd ** 2 }} / ({{ prior_sd ** 2 }} + sampling_variance), 2) as variance_weight
        from {{ groups }}
        window family as (partition by family)
    ),

    shrinkage_factors as (
        select
            *,
            sum(variance_weight) over family + {{ prior_group_count }} as degrees_of_freedom,
            (
                greatest(sum(variance_weight * (pow(group_mean - family_mean, 2) - sampling_variance)) over family, 0)
                + {{ prior_group_count * prior_sd ** 2 }}
            ) / degrees_of_freedom as pooled_variance,
            -- With a low between-group variance, a clear outlier would otherwise be shrunk too far.
            greatest(pooled_variance, if(is_discovery, pow(group_mean - family_mean, 2) / 4, 0)) as between_variance,
            sampling_variance / (sampling_variance + between_variance) as shrinkage,
            (sum_of_squares + {{ prior_text_count }} * within_variance) / (effective_size - 1 + {{ prior_text_count }}) / effective_size
                as group_sampling_variance
        from sampling_variances
        window family as (partition by family)
    )

    select
        *,
        group_mean + shrinkage * (family_mean - group_mean) as shrunk_mean,
        {{ get_critical_z() }} * sqrt(
            pow(1 - shrinkage, 2) * group_sampling_variance
            + pow(shrinkage * {{ compute_t_correction('degrees_of_freedom') }}, 2) * (between_variance + within_variance / family_effective_size)
        ) as margin
    from shrinkage_factors
{%- endmacro %}
