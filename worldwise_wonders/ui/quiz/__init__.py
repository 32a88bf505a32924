"""The screens of Quiz."""
