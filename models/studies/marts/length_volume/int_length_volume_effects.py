from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.length_volume_effects import estimate_effects

    cells = dbt.ref("starwords", "length_volume_accuracy")
    volume_gains = dbt.ref("starwords", "int_volume_gains")
    return estimate_effects(cells.df(), volume_gains.df())
