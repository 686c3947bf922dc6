with

training_terms as (
    select * from {{ ref('starwords', 'int_review_terms') }}
),

other_reviews as (
    select distinct
        review_key,
        text_hash
    from {{ ref('starwords', 'int_task_reviews') }}
    anti join training_terms using (review_key)
)

select * from training_terms  -- noqa: AM04
union all
select * from ({{ select_review_terms('other_reviews') }})
