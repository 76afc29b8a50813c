"""Documents as users bring them and want them back."""
