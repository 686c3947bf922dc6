"""Runs dbt on the bundled project in a subprocess."""
