{# Spark's file readers. Each reader is a temporary view, since only a view can take options. #}

{# Creates the view input_rows. Returns the path of each column, and whether any line is malformed. #}
{% macro open_spark_files(location) %}
    {# Otherwise Spark fails on keys that differ only in case. #}
    {% do run_query('set spark.sql.caseSensitive = true') %}
    {% set file_info = find_spark_files(location) %}

    {% do run_query(create_reader_view('input_rows', file_info.format, {
        'path': location,
        'pathGlobFilter': file_info.pattern,
        'recursiveFileLookup': not file_info.is_partitioned,
        'mergeSchema': true,
        'primitivesAsString': true,
        'columnNameOfCorruptRecord': '_malformed_line',
    })) %}
    {% set columns = get_leaf_columns('input_rows') %}
    {% set names = columns | reject('eq', ['_malformed_line']) | list %}
    {% set has_malformed_lines = names != columns %}
    {% if not names %}
        {% do raise_error(location ~ (' is not JSON Lines: Spark needs one complete object per line.'
            if has_malformed_lines else ' contains no reviews. Check the setting reviews.')) %}
    {% endif %}
    {{ return((names, has_malformed_lines)) }}
{% endmacro %}


{% macro find_spark_files(location) %}
    {% do run_query(create_reader_view('input_files', 'binaryFile', {'path': location, 'recursiveFileLookup': true})) %}
    {% set query %}
        select
            case
                when path rlike '[.](parquet|pq)$' then 'parquet'
                when path rlike '[.](json|jsonl|ndjson)([.](gz|bz2))?$' then 'json'
            end as format,
            min(path) as example,
            bool_or(path rlike '/[^/]+=[^/]*/') as is_partitioned
        from input_files
        where not lower(path) rlike '/(readme|licen[sc]e)[^/]*$'
        group by all
    {% endset %}
    {% set formats = run_query(query).rows %}

    {% if not formats %}
        {% do raise_error(location ~ ' contains no reviews. Check the setting reviews.') %}
    {% elif formats | length > 1 or not formats[0]['format'] %}
        {% do raise_error('Spark reads either JSON Lines (.jsonl, .json, .json.gz) or Parquet (.parquet), but reviews names '
            ~ formats | map(attribute='example') | sort | join(' and ')
            ~ '. Convert it, narrow it with a glob, or build without Spark.') %}
    {% endif %}
    {% set format = formats[0]['format'] %}
    {{ return({
        'format': format,
        'pattern': '*.{parquet,pq}' if format == 'parquet' else '*.*json*',
        'is_partitioned': formats[0]['is_partitioned'],
    }) }}
{% endmacro %}


{# The path to each column of a view, and to each field inside one. #}
{% macro get_leaf_columns(view, path=[]) %}
    {% set leaves = [] %}
    {% set fields = quote_column(path) ~ '.*' if path else '*' %}
    {% for name, type, _ in run_query('describe query select ' ~ fields ~ ' from ' ~ view).rows if not type.startswith('array') %}
        {% do leaves.extend(get_leaf_columns(view, path + [name]) if type.startswith('struct') else [path + [name]]) %}
    {% endfor %}
    {{ return(leaves) }}
{% endmacro %}


{% macro quote_column(path) %}
    {{ return('`' ~ path | map('replace', '`', '``') | join('`.`') ~ '`') }}
{% endmacro %}


{# Without its scheme, a cluster whose default is HDFS would look for the path there. #}
{% macro make_file_url(path) %}
    {{ return('file:///' ~ path.lstrip('/') if modules.re.match('/|[A-Za-z]:[/\\\\]', path) else path) }}
{% endmacro %}


{% macro spark__read_lines(path) -%}
    {%- set path = modules.re.sub('[][{}*?\\\\]', '\\\\\\g<0>', path) -%}
    {%- set view = 'lines_' ~ local_md5(path) -%}
    {%- if execute %}{% do run_query(create_reader_view(view, 'binaryFile', {'path': make_file_url(path)})) %}{% endif -%}
    select cast(line_index + 1 as bigint) as line_number, line
    from {{ view }}
    lateral view posexplode(split(try_validate_utf8(cast(content as string)), '\r\n?|\n')) as line_index, line
{%- endmacro %}


{% macro create_reader_view(name, format, options) %}
    create or replace temporary view {{ name }} using {{ format }} options (
        {%- for option, value in options.items() %}
            {{ option }} {{ quote_literal(value) }}{{ ',' if not loop.last }}
        {%- endfor %}
    )
{% endmacro %}
