"""The referee of Mapmaker."""
