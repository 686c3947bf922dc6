{{ config(meta={'parameters': ['table_name', "text_column := 'text'"], 'returns_table': true}) }}

with

-- In a struct, none of the caller's columns can collide with a column of this query.
input_rows as materialized (
    select
        row_number() over () as text_key,
        struct_pack(*columns(*)) as input_row,
        cast(columns([text_column]) as string) as text_cell
    from query_table(table_name)
),

decoded as (
    select
        text_key,
        -- sqlfluff can't parse the lambda of two arguments in decode_html.
        {{ decode_cell('text_cell') }} as decoded_text  -- noqa: PRS
    from input_rows
),

cleaned as (
    select
        text_key,
        {{ remove_export_artifacts('decoded_text') }} as text
    from decoded
),

input_texts as (
    select * from cleaned
    where not {{ is_blank('text') }}
),

-- The scorer and the model share the work of the word rules.
texts as materialized (
    {{ select_normalized_texts('input_texts') }}
),

word_lists as (
    select
        text_key,
        {{ split_words('text') }} as words
    from {{ hint_probe_side('texts') }}
),

tuned_scorer as (
    select * from {{ resolve_ref('int_scorers') }}
    where scorer = 'rules_tuned'
),

matches as materialized (
    {{ find_matches('texts') }}
),

totals as (
    select
        text_key,
        sum(value) as total
    from ({{ score_matches('matches', 'tuned_scorer') }})
    group by text_key
),

rules_scores as (
    select
        text_key,
        {{ round_score('coalesce(total, 0)') }} as score
    from texts
    left join totals using (text_key)
),

sums as (
    {{ select_weight_sums('from word_lists', resolve_ref('int_term_weights')) }}
),

predicted as (
    {{ select_predictions('from sums', 'rules_scores') }}
)

select
    unnest(input_rows.input_row),  -- noqa: AL03
    predicted.* exclude (text_key),
    rules_scores.score as sentiment_score
from input_rows
left join rules_scores using (text_key)
left join predicted using (text_key)
