"""A file dropped on the window: a map becomes a deck, and a question pack is opened."""

from pathlib import Path

from worldwise_wonders.ui.shell.app import App

_SHAPEFILE_COMPANIONS = (".dbf", ".shx", ".prj", ".cpg", ".sbn", ".sbx", ".qix", ".qmd")


def open_dropped(app: App, paths: list[Path]) -> None:
    """All the files of a shapefile may be dropped together."""
    from worldwise_wonders.content.questions.recognising import looks_like_pack, looks_like_recipe

    if app.autosave.match or any(scene.refuses_files for scene in app.scenes):
        app.notices.repeat("Finish or leave this first, then drop the file on the window again.")
        return
    path = min(paths, key=lambda path: path.suffix.lower() in _SHAPEFILE_COMPANIONS)
    if looks_like_recipe(path):
        app.notices.repeat(
            "That is a deck’s recipe. To make its deck, give it to the command worldwise-wonders build."
        )
        return
    app.go_to(None)
    if looks_like_pack(path):
        from worldwise_wonders.ui.wonders.setup import open_setup

        open_setup(app, path)
    else:
        from worldwise_wonders.ui.importing.map_import import import_map

        import_map(app, path)
