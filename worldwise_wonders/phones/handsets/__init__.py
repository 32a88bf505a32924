"""For each game, how a seat's view and prompt become a phone's page."""
