"""The referees. Each runs a whole game with no window, and is the only way to its engine."""
