{#
    Not a table. A host project's top-level +materialized overrides every materialisation of a package,
    even for Python models, which can't be views. This copies the package's to the host's `models: starwords:`,
    unless they are set there. It is in this directory because dbt parses these files first.
#}
{{ config(enabled=false) }}

{% set host = adapter.config %}
{% if '+materialized' in host.models or 'materialized' in host.models %}
    {% do copy_materializations(host.load_dependencies()['starwords'].models, host.models) %}
{% endif %}
