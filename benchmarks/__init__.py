"""Benchmarks of starwords against peer tools. `python -m benchmarks --help` lists them."""
