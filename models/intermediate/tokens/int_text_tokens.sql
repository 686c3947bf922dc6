-- depends_on: {{ ref('starwords', 'stg_validated_input') }}
{{ configure_portable_model() }}

{%- set marks = {'full_stops': '.', 'exclamation_marks': '!', 'question_marks': '?'} %}
{%- set columns = (['text_hash', 'row_id'] + marks | list) | join(', ') %}

with

pending_texts as (
    {{ select_pending_texts(ref('starwords', 'stg_texts')) }}
),

-- Normalising removes the punctuation, so it is counted first.
texts as (
    select
        {% for name, mark in marks.items() %}
            {{ count_character('text', mark) }} as {{ name }},
        {% endfor %}
        *
    from pending_texts
),

normalized_texts as (
    {{ select_normalized_texts('texts', columns, marks_sentences=true) }}
)

select
    {{ columns }},
    text as normalized_text,
    {{ count_character('text', ' ') }} - 1 as word_count
from normalized_texts
