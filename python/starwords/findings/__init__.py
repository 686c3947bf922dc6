"""Renders the findings from the metrics that SQL computes."""
