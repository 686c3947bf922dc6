from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.reading.cells import create_cells_view

    source = dbt.ref("starwords", "base_input_source")
    known_columns = dbt.ref("starwords", "known_columns")
    return create_cells_view(session, source, known_columns)
