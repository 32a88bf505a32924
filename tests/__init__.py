"""A regular package, or the stray `tests` that text2num installs would be imported in its place."""
