with

texts as (
    select
        text_hash as text_key,
        normalized_text as text
    from {{ ref('starwords', 'int_text_tokens') }}
    where text_hash in (select text_key from {{ ref('starwords', 'int_term_samples') }})
)

select * from ({{ find_matches('texts') }})
