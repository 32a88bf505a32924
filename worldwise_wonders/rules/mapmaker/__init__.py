"""The rules of Mapmaker, M1 to M6."""
