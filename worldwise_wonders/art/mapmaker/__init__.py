"""The map of Mapmaker: a sheet of an old atlas, inked one place at a time."""
