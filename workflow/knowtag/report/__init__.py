"""Tables, charts, wording and the page, for all studies."""
