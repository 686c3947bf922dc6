{#
    The variance of the mean of `result` over repeats that each test `test_reviews` reviews from
    one pool of `pool_size`. More repeats reduce the sampling error of the draws, but not that of
    the pool. The sample variance of a few repeats can be too low, so it is bounded below by the
    variance that `test_reviews` implies.

    review_variance is that of one review's outcome in one repeat, and shared_variance that of its
    mean outcome over the repeats.
#}
{% macro compute_repeat_variance(result, review_variance, shared_variance) -%}
    (
        {{ shared_variance }} / pool_size
        + greatest(
            var_samp({{ result }}), {{ review_variance }} * (1 / test_reviews - 1 / pool_size)
        ) / count(*)
    )
{%- endmacro %}
