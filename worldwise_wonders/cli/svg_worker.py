"""`svg-worker`: a hidden command, which the game runs as its own child process."""


def svg_worker() -> None:
    """Draw SVG files for the game."""
    from worldwise_wonders.art.svg_worker import serve

    serve()
