"""The title screen and the list of saved games."""
