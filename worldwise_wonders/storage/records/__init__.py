"""The types that are written to disk, and their conversion to and from the game's objects.

No record holds a class or an enum of `rules` or `content`, so renaming anything there changes no file.
A change to a record is a change of format: see docs/developers/stored-formats.md.
"""
