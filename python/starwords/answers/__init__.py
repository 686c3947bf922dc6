"""Functions for the Python models that every build runs. They never import `starwords.studies`."""
