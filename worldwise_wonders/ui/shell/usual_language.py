"""The language to start in."""

import os

from worldwise_wonders.content.languages import best_id, id_for
from worldwise_wonders.storage.settings import Settings

# In the order in which gettext reads them.
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def usual_language(settings: Settings) -> str:
    """The id of the one that was last chosen, or else of the system's."""
    return id_for(settings.language) or best_id(_system_languages())


def _system_languages() -> list[str]:
    if wishes := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return wishes.split(":")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pygame.system import get_pref_locales

    return [f"{it['language']}_{it['country'] or ''}" for it in get_pref_locales()]
