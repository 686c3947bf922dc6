"""Parses review files into rows of text cells. The SQL models interpret the cells."""
