{# Assigns roles to columns. Python models can't run on Spark, so this uses only the column names. #}

{# The columns that the settings name or else those with the most preferred known names. #}
{% macro match_names(names, known_columns) %}
    {% set configured = [] %}
    {% for role in get_column_roles() %}
        {% for name in get_configured_columns(role) %}{% do configured.append([name, role]) %}{% endfor %}
    {% endfor %}
    {% set key = "regexp_replace(%s, r'[^\\p{L}\\p{N}]', '') collate unicode_ci_ai" %}
    {% set query %}
        with

        configured as (
            select setting_index, pair[0] as name, pair[1] as role
            from posexplode(from_json({{ quote_literal(tojson(configured)) }}, 'array<array<string>>')) as pairs (setting_index, pair)
        ),

        input_columns as (
            select * from posexplode(from_json({{ quote_literal(tojson(names)) }}, 'array<string>')) as input_columns (column_index, name)
        ),

        requested as (
            select column_index, setting_index, role, if(configured.name = input_columns.name, -1, 0) as preference, input_columns.name
            from input_columns
            inner join configured on {{ key % 'input_columns.name' }} = {{ key % 'configured.name' }}
        ),

        known_matches as (
            select input_columns.column_index, known.*
            from input_columns
            inner join {{ known_columns }} as known on {{ key % 'input_columns.name' }} = {{ key % 'known.name' }}
        ),

        matches as (
            select requested.*, null as hint, known_matches.placeholder
            from requested
            left join known_matches on requested.column_index = known_matches.column_index and known_matches.role = 'text'
            union all
            select column_index, null, role, preference, name, hint, placeholder
            from known_matches
            where (role = 'segment' or role not in (select role from configured))
                and not exists (
                    select 1 from requested
                    where requested.column_index = known_matches.column_index and (
                        requested.role = known_matches.role
                        or (requested.role not in ('item_name', 'segment') and known_matches.role not in ('item_name', 'segment'))
                    )
                )
        ),

        ranked as (
            select
                *,
                preference = min(preference) over (partition by role, setting_index) as is_best,
                count_if(hint = 'piece') over () as partial_text_count
            from matches
        )

        select * from ranked
        where if(hint = 'piece', partial_text_count > 1, is_best)
        order by setting_index, hint nulls first, name desc
    {% endset %}
    {{ return(run_query(query).rows) }}
{% endmacro %}


{% macro check_role_matches(location, paths, role, role_matches) %}
    {% set configured, requested = get_configured_columns(role), role_matches | selectattr('preference', 'le', 0) | list %}
    {% set has_tie = role != 'segment' and not configured and role_matches | rejectattr('hint', 'eq', 'piece') | list | length > 1 %}
    {% if has_tie or requested | length != configured | length or (role == 'text' and not role_matches) %}
        {% do raise_error(location ~ ' has no unique candidate for the ' ~ role ~ ' column. Its columns are: '
            ~ paths | map('join', '.') | join(', ') | truncate(600) ~ '. Set ' ~ get_column_roles()[role] ~ ' to one of them.') %}
    {% endif %}
{% endmacro %}
