"""The rules of the games: pure, seeded, and standard library only."""
