"""The referee of WorldWise."""
