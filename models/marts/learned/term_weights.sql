select * from {{ ref('starwords', 'int_term_weights') }}  -- noqa: AM04
