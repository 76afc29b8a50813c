"""Annotated text, read into token tables."""
