"""One reader for each format of knowledge source. Each streams rows of the tables in `knowledge.tables`."""
