"""The rules of Quiz, Q1 to Q5."""
