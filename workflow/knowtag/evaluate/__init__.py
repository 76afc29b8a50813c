"""Scores, resampling and timing."""
