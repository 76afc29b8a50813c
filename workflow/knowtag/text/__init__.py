"""Text as arrays: characters, tokens, words and their hashes."""
