from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.warehouse.source_model import find_source_model

    source = dbt.ref("starwords", "base_model_setting")
    return find_source_model(session, *source.fetchall()[0])
