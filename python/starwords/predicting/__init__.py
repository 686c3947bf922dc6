"""Applies a model outside a build, to a file or to texts in Python."""
