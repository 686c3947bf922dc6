with

terms as (
    {% if get_setting('topics') %}
        select distinct
            topic,
            term
        from {{ ref('starwords', 'stg_user_topics') }}
    {% else %}
        select
            {{ format_term('term') }} as topic,
            term
        from {{ ref('starwords', 'int_discovered_topics') }}
    {% endif %}
),

inflections as (
    {{ select_inflections('terms', 'term') }}
),

inflected_terms as (
    select
        terms.topic,
        inflections.plural as term
    from terms
    inner join inflections on terms.term = inflections.singular
    union
    select
        terms.topic,
        inflections.singular as term
    from terms
    inner join inflections on terms.term = inflections.plural
    union
    select
        topic,
        term || '''s' as term
    from terms
),

variants as (
    select * from terms
    union all
    select * from inflected_terms
    anti join terms using (term)
)

select
    cast(row_number() over (order by topic, term) as integer) as variant_key,
    cast(dense_rank() over (order by topic) as integer) as topic_key,
    topic,
    term,
    cast(len(string_split(term, ' ')) as integer) as term_words
from variants
