select * exclude (review_key) from {{ ref('starwords', 'int_review_scores') }}  -- noqa: AM04
