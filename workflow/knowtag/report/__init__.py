"""Tables, charts and the page, for all studies."""
