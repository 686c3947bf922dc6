with

-- Chunks of 100 words keep the joins linear for a text with no full stops.
mentions as (
    select
        *,
        first_word // 100 as chunk_index
    from {{ ref('starwords', 'int_mentions') }}
),

cues as (
    select
        *,
        word_number // 100 as chunk_index
    from {{ ref('starwords', 'int_mention_cues') }}
),

boundaries as (
    select * from cues
    where role is not null
),

-- Contrast words such as "but" delimit a mention's span. Commas and "and" also delimit its clause.
mention_spans as (
    select
        mentions.*,
        coalesce(max(word_number) filter (where word_number <= first_word), 0) as clause_start,
        coalesce(min(word_number) filter (where word_number > last_word), 2000000000)
            as clause_end,
        coalesce(max(word_number) filter (where word_number <= first_word and role = 'contrast'), 0)
            as span_start,
        min(word_number) filter (where word_number > last_word and role = 'contrast') as span_end
    from mentions
    left join boundaries using (sentence_key, chunk_index)
    group by all
),

clauses_with_mentions as (
    select
        sentence_key,
        chunk_index,
        clause_start,
        min(clause_end) as clause_end
    from mention_spans
    group by all
),

opinion_cues as (
    select
        cues.*,
        clauses.clause_start is not null as is_in_mention_clause
    from cues
    left join clauses_with_mentions as clauses
        on
            cues.sentence_key = clauses.sentence_key and cues.chunk_index = clauses.chunk_index
            and cues.word_number between clauses.clause_start and clauses.clause_end - 1
    where cues.value is not null
),

-- scaled_value is in integer thousandths, so its sum doesn't depend on the row order.
weighted_opinions as (
    select
        mention_spans.*,
        word_number between clause_start and clause_end - 1 as is_in_same_clause,
        is_in_mention_clause,
        greatest(first_word - word_number, word_number - last_word) as distance,
        case
            when word_number < span_start or word_number >= span_end then 0
            when distance > 0 then cast(1000 * value * pow(0.92, distance) as bigint)
            else cast(1000 * value * 0.1 as bigint)
        end as scaled_value
    from mention_spans
    left join opinion_cues using (sentence_key, chunk_index)
),

clause_sums as (
    select
        sentence_key,
        first_word,
        topic_key,
        variant_key,
        {% for name, condition in {
            'same_clause': 'is_in_same_clause',
            'other_clause': 'is_in_mention_clause and not is_in_same_clause',
            'unassigned': 'not is_in_mention_clause',
        }.items() %}
            sum(if({{ condition }}, scaled_value, 0)) as {{ name }}_total,
            sum(if({{ condition }}, abs(scaled_value), 0)) as {{ name }}_magnitude,
        {% endfor %}
        -- The weight of the other clauses decreases with same_clause_magnitude.
        0.7 / (1 + same_clause_magnitude / 1000) as unassigned_weight,
        if(same_clause_magnitude < 300, unassigned_weight, 0.15) as other_clause_weight
    from weighted_opinions
    group by sentence_key, first_word, topic_key, variant_key
)

select
    sentence_key,
    first_word,
    topic_key,
    variant_key,
    cast(
        same_clause_total + unassigned_total * unassigned_weight
        + other_clause_total * other_clause_weight as bigint
    ) as total_value,
    cast(
        same_clause_magnitude + unassigned_magnitude * unassigned_weight
        + other_clause_magnitude * other_clause_weight as bigint
    ) as magnitude
from clause_sums
