"""From shapefiles to decks and the board. The only importer of pyogrio, which reads them."""
