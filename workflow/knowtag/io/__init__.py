"""Files, lines, tables, downloads, and the stored form of models."""
