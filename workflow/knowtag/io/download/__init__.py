"""Bringing a source's file into the working directory, whole and verified."""
