with

all_complaints as (
    select * from {{ ref('starwords', 'int_complaints') }}
),

item_names as (
    select
        item_id,
        {{ tokenize_text('item_name') }} as name_words
    from {{ ref('starwords', 'items') }}
    semi join all_complaints using (item_id)
),

-- Negative reviews mention the item_name more often, so its words are not complaints.
complaints as (
    select all_complaints.*
    from all_complaints
    inner join item_names using (item_id)
    where is_complaint_topic or not list_has_all(name_words, string_split(term, ' '))
),

phrases as (
    select
        *,
        unnest(string_split(term, ' ')) as word
    from complaints
    where contains(term, ' ')
),

-- Of "bugs" and "bed bugs", the phrase is kept if it has most of the word's occurrences.
variants as (
    select distinct
        words.item_id,
        if(phrases.review_count >= 0.6 * words.review_count, words.term, phrases.term) as term
    from complaints as words
    inner join phrases on words.item_id = phrases.item_id and words.term = phrases.word
),

complaint_occurrences as (
    select
        item_id,
        term,
        unnest(occurrences, max_depth := 2)  -- noqa: AL03
    from complaints
),

latest_occurrences as (
    select
        complaint_occurrences.item_id,
        complaint_occurrences.term,
        complaint_occurrences.spelling,
        review_key
    from complaint_occurrences
    inner join {{ ref('starwords', 'int_reviews') }} using (review_key)
    qualify 1 = row_number() over (
        partition by complaint_occurrences.item_id, complaint_occurrences.term
        order by review_date desc nulls last, text_hash asc
    )
),

quotes as (
    select
        item_id,
        term,
        {{ extract_quote('text', 'spelling') }} as quote
    from {{ join_texts('latest_occurrences') }}
)

select
    item_id,
    {{ format_term('term') }} as term,
    review_count,
    round(expected_count, 2) as expected_count,
    cast(negative_count as bigint) as unhappy_count,
    variants.term is not null as is_variant,
    quote
from complaints
inner join quotes using (item_id, term)
left join variants using (item_id, term)
