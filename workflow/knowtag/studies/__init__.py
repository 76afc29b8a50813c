"""The experiments. Each has its tables and its part of the report."""
