"""The feature categories, one module each."""
