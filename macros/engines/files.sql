{# A query for the `line_number` and `line` of the file `path`, which is no glob. A file that isn't UTF-8 has no lines. #}
{% macro read_lines(path) -%}
    {{ adapter.dispatch('read_lines', 'starwords')(path) }}
{%- endmacro %}

{% macro default__read_lines(path) -%}
    select generate_subscripts(lines, 1) as line_number, unnest(lines) as line
    from (
        select string_split_regex(try(decode(content)), '\r\n?|\n') as lines
        from read_blob({{ quote_literal(escape_glob(path)) }})
    )
{%- endmacro %}


{# The Parquet file `path` within this package. Only a seed's node has the package's directory. #}
{% macro read_project_parquet(path) -%}
    read_parquet({{ quote_literal(escape_glob(graph.nodes['seed.starwords.scorers'].root_path ~ '/' ~ path) if execute) }}, hive_partitioning = false)
{%- endmacro %}


{% macro escape_glob(path) %}
    {{ return(modules.re.sub('([*?[])', '[\\1]', path)) }}
{% endmacro %}
