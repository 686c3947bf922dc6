starwords:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      threads: 2
      # The file is attached, not opened, because only then can its row group size be set.
      # DuckDB parallelises by row group, and the default of 122,880 reviews leaves cores idle.
      path: ":memory:"
      database: warehouse
      attach:
        - path: "{{ env_var('STARWORDS_WAREHOUSE', 'warehouse.duckdb') }}"
          alias: warehouse
          type: duckdb
          options:
            row_group_size: 16384
      plugins:
        - module: starwords.warehouse.dbt_plugin
      config_options:
        autoinstall_known_extensions: false
        preserve_insertion_order: false
        # With the default of 4,096, the tokens of long reviews take over four times the space.
        zstd_min_string_length: 256
        # To merge a few partly filled row groups, a checkpoint would write most texts again.
        max_vacuum_tasks: 0

    # STARWORDS_SPARK is a master's address, or sc://HOST for Spark Connect.
    spark:
      type: spark
      method: session
      host: unused
      schema: session
      threads: 4
      server_side_parameters: >-
        {%- set address = env_var('STARWORDS_SPARK', 'local[*]') -%}
        {{- dict(
          {'spark.remote': address} if address.startswith('sc://') else {
            'spark.master': address,
            'spark.app.name': 'starwords',
            'spark.log.level': 'OFF',
            'spark.sql.catalogImplementation': 'in-memory',
            'spark.ui.enabled': 'false',
            'spark.ui.showConsoleProgress': 'false',
          },
          **{
            'spark.sql.connect.serverStacktrace.enabled': 'false',
            'spark.sql.legacy.parquet.nanosAsLong': 'true',
            'spark.sql.session.timeZone': 'UTC',
            'spark.sql.variable.substitute': 'false',
          }
        ) | as_native -}}

    # sqlfluff opens a database too, and mustn't lock the warehouse.
    lint:
      type: duckdb
      path: ":memory:"
