"""Names and Wikipedia links, and the statistics drawn from them."""
