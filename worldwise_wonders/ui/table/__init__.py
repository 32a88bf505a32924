"""What the games share, from the set-up to the result, and the guide of their lessons."""
