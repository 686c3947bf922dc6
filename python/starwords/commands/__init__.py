"""The `starwords` command, and how it runs dbt and Spark."""
