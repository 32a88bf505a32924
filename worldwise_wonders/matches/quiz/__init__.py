"""The referee of Quiz."""
