"""Phones and Chromebooks as controllers: the server, the room, and the page that they open."""
