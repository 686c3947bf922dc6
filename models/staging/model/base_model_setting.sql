select
    {{ quote_literal(get_setting('model') or '') }} as location,
    {{ quote_literal(this.database) }} as target_database
