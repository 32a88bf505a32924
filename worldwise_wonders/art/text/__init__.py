"""Lays text out, in any script, for the window, the cards and the printed sheets alike."""
