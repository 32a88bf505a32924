"""The questions of Quiz: drawn from a deck or read from a user's list, put into words, and marked."""
