models:
  - name: finding_metrics
    description: One row that joins the metrics models. Each column is a template variable.
  - name: rendered_findings
    description: One row per finding and variant (scorer and design), with both wordings of its answer.
