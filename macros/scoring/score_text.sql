{#
    A query for score_matches' rows in a SQL function, for the SQL `text` and `scorer_name`.

    Called on a column, DuckDB joins rows by the whole of the text that they came from, so the time
    would grow with the square of its length. A text is therefore scored in chunks, at two levels.
#}
{% macro score_text(text, scorer_name) -%}
    {#- Without any_value(), DuckDB spends seconds on filter pushdown through the word rules. -#}
    {%- set source -%}
        (
            select
                (select any_value(normalized.text) from ({{ select_normalized_texts(select_argument(text, 'text')) }}) as normalized),
                ({{ select_scorer_key(scorer_name) }})
        ) as source (text, scorer_key)
    {%- endset -%}
    {#- The matches are read twice. Aggregating them into one list avoids a copy of the text in each row. -#}
    {%- set match_list = '(select list(match_row) from (' ~ find_matches(select_argument('chunk', 'text')) ~ ') as match_row)' -%}
    {%- set matches = '(select unnest(match_list, max_depth := 2) from ' ~ hint_probe_side('match_lists') ~ ')' -%}
    {%- set scored_chunk -%}
        with match_lists as (select * from {{ select_argument(match_list, 'match_list') }})

        select * exclude (text_key, scorer_key, scorer)
        from ({{ score_matches(matches, resolve_ref('int_scorers')) }})
        where scorer_key = chunk_scorer_key
    {%- endset -%}
    {%- set section = '(select section as text, section_scorer_key as scorer_key)' -%}
    {{ map_chunks(source, 8192, 'section', map_chunks(section, 256, 'chunk', scored_chunk)) }}
{%- endmacro %}


{#
    The rows that `query` gives for each chunk of `chunk_size` words in `source`, with word numbers relative to `source`.
    `source` is one row: a normalised `text` and a `scorer_key`. The query reads its chunk as `chunk_column`, with an
    overlap as wide as any rule's reach, and the key as `<chunk_column>_scorer_key`.

    Don't wrap a call in a CTE: DuckDB would join the query's rows by the whole text again.
#}
{% macro map_chunks(source, chunk_size, chunk_column, query) -%}
    {%- set overlap -%}
        select 2 * max(term_words) + max(reach) + {{ get_context_distances() | max }}
        from {{ resolve_ref('int_scorer_terms') }}
    {%- endset -%}
    {%- set chunk_starts -%}
        select *, unnest(range(0, len(tokens), {{ chunk_size }})) as chunk_start
        from (select scorer_key, {{ split_text('text') }} as tokens, ({{ overlap }}) as overlap from {{ source }})
    {%- endset -%}
    {%- set chunks -%}
        select
            chunk_start,
            greatest(chunk_start - overlap, 0) as word_offset,
            least(chunk_start + {{ chunk_size }} + overlap, len(tokens)) - word_offset as token_count,
            concat_ws(' ', {{ slice_list('tokens', 'word_offset + 1', 'token_count') }}) || ' ' as {{ chunk_column }},
            scorer_key as {{ chunk_column }}_scorer_key
        from ({{ chunk_starts }})
    {%- endset -%}
    select * exclude (chunk_start, word_offset) replace (cast(word_offset + word_number as integer) as word_number)
    from (
        select chunk_start, word_offset, unnest((select list(match_row) from ({{ query }}) as match_row), max_depth := 2)
        from ({{ chunks }})
    )
    where word_offset + word_number between chunk_start and chunk_start + {{ chunk_size }} - 1
{%- endmacro %}


{# A query for the key of the scorer that the SQL `scorer_name` names, in any letter case. #}
{% macro select_scorer_key(scorer_name) -%}
    select if(
        requested_name is null or scorer_key is not null,
        scorer_key,
        error('There is no scorer named ' || requested_name || '. See review_scores.scorer.')
    )
    from {{ select_argument(scorer_name, 'requested_name') }}
    left join {{ resolve_ref('int_scorers') }} on lower(scorer) = lower(requested_name)
{%- endmacro %}
