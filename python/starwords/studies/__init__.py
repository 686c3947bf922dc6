"""Functions for the Python models of the five studies."""
