{#
    Spark writes each table as Parquet, in spark_folder/<run>/<model>. Each run has its own directory,
    so a failed run leaves the files of the last successful one unchanged.
#}

{% macro get_spark_directory() %}
    {% set directory = get_setting('spark_folder') or raise_error(
        'Set spark_folder to the full path of a directory that every executor and this machine can access.'
    ) %}
    {{ return(modules.re.sub('^file://(/(?=[A-Za-z]:))?', '', directory).rstrip('/')) }}
{% endmacro %}


{% macro get_new_run_directory() %}
    {{ return(make_file_url(get_spark_directory()) ~ run_started_at.strftime('/run-%Y%m%d-%H%M%S-') ~ invocation_id[:8]) }}
{% endmacro %}


{# The last run that had finished when this build started, so that all of its tables come from one run. #}
{% macro get_latest_run_directory() %}
    {% set markers = quote_literal(escape_glob(get_spark_directory()) ~ '/run-*/finished/*.parquet') %}
    {% if not run_query('from glob(' ~ markers ~ ') limit 1').rows %}
        {% do raise_error('There is no finished Spark run in ' ~ get_spark_directory()
            ~ '. Run dbt build --target spark first, or leave spark_folder unset.') %}
    {% endif %}
    {% set query %}
        select regexp_replace(filename, '.finished.[^/\\]*$', '')
        from read_parquet({{ markers }})
        order by finished_at <= {{ run_started_at.timestamp() }} desc, finished_at desc
        limit 1
    {% endset %}
    {{ return(run_query(query)[0][0]) }}
{% endmacro %}


{# A portable model on DuckDB: a view of Spark's files if it has rows for each text, or else a copy of them. #}
{% materialization spark_output, adapter='duckdb' %}
    {% set run = escape_glob(get_latest_run_directory()) %}
    {% set files = 'read_parquet(' ~ quote_literal(run ~ '/' ~ this.identifier ~ '/*.parquet') ~ ', hive_partitioning = false)' %}
    {% set relation = this.incorporate(type='view' if 'text_hash' in get_columns_in_query('from ' ~ files) else 'table') %}
    {% set existing = load_cached_relation(this) %}

    {% set corpus_query = "from duckdb_views() where view_name = 'stg_corpus_texts' and contains(sql, " ~ quote_literal(run.split('/')[-1]) ~ ')' %}
    {% if 'texts' in model.config.meta and not run_query(corpus_query).rows %}
        {% do raise_error("The warehouse doesn't contain the reviews of the last Spark run. Build it with no selection.") %}
    {% endif %}

    {% call statement('main') %}
        {% if existing %}drop {{ existing.type }} {{ existing }};{% endif %}
        create {{ relation.type }} {{ relation }} as from {{ files }};
        {{ register_node() }}
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
