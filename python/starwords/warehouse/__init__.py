"""Locates, opens, replaces and compacts the warehouse file."""
