{#
    McNemar's exact test of two methods on the same reviews, from the counts that only one classified correctly.
    The p-value is the two-sided tail probability of a binomial with p = 0.5.
#}
{% macro compute_mcnemar_p_value(only_first, only_second) -%}
    {%- set discordant_count = '(' ~ only_first ~ ' + ' ~ only_second ~ ')' -%}
    least(1, 2 * list_sum(list_transform(
        generate_series(0, least({{ only_first }}, {{ only_second }})),
        lambda successes: exp(
            lgamma({{ discordant_count }} + 1) - lgamma(successes + 1) - lgamma({{ discordant_count }} - successes + 1)
            - {{ discordant_count }} * ln(2)
        )
    )))
{%- endmacro %}
