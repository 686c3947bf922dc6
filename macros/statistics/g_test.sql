{#
    The two-sided p-value that `count` of `total` and `other_count` of `other_total` have the same
    proportion. It is the G-test with Yates's correction, which approximates Fisher's exact test in
    the tail, where Pearson's test gives false positives on rare events.
#}
{% macro compute_g_test_p_value(count, total, other_count, other_total) -%}
    {%- set share = '((' ~ count ~ ' + ' ~ other_count ~ ') / (' ~ total ~ ' + ' ~ other_total ~ '))' -%}
    {%- set residual = count ~ ' - ' ~ total ~ ' * ' ~ share -%}
    {%- set corrected_residual = 'sign(' ~ residual ~ ') * greatest(abs(' ~ residual ~ ') - 0.5, 0)' -%}
    {%- set deviance -%}
        {%- for expected, sign in [
            (total ~ ' * ' ~ share, '+'),
            (total ~ ' * (1 - ' ~ share ~ ')', '-'),
            (other_total ~ ' * ' ~ share, '-'),
            (other_total ~ ' * (1 - ' ~ share ~ ')', '+'),
        ] %}
            + 2 * ({{ expected }} {{ sign }} corrected_residual)
            * ln(greatest(1 {{ sign }} corrected_residual / greatest({{ expected }}, 1e-12), 1e-12))
        {%- endfor %}
    {%- endset -%}
    {{ compute_normal_p_value('sqrt(greatest(' ~ bind_variable('corrected_residual', corrected_residual, deviance) ~ ', 0))') }}
{%- endmacro %}
