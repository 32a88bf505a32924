"""The referee of Wonders of the World."""
