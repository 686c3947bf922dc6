from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.cell_fits import fit_cells

    cell_counts = dbt.ref("starwords", "int_cell_counts")
    return fit_cells(cell_counts.filter("not is_held_out"))
