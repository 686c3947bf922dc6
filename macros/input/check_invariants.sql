{% macro check_invariants() %}
    {% set messages %}
        select
            'The expectation ' || expectation || ' failed. ' || description || ': ' || observed
            || '. This is a bug in starwords, so please report it.'
        from {{ this }}
        where is_invariant and not success
    {% endset %}
    {% do raise_first_error(messages) %}
{% endmacro %}
