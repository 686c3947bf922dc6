select * exclude (review_key) from {{ ref('starwords', 'int_review_features') }}  -- noqa: AM04
