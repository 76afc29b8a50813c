"""Benchmarks. docs/speed.md has their method and their figures."""
