from starwords import import_lock


def model(dbt, session):
    with import_lock:
        import pyarrow as pa
        from starwords.findings.rendering import render_findings

    metrics = dbt.ref("starwords", "finding_metrics")
    rows = render_findings(dict(zip(metrics.columns, metrics.fetchall()[0], strict=True)))
    return pa.Table.from_pylist(rows)
