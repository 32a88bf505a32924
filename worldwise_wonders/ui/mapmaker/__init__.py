"""The screens of Mapmaker."""
