"""The settings that are in force, which may differ from the stored ones while a player's own are borrowed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from worldwise_wonders.content.languages import load_language
from worldwise_wonders.storage.settings import Settings, store_settings
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.words import Message, use


class LiveSettings:
    def __init__(self, stored: Settings, autosave: Autosave, apply: Callable[[Settings], None]) -> None:
        """`apply` is called with the settings now, and whenever they change."""
        self._autosave, self._apply = autosave, apply
        self._own: dict[str, Any] = {}  # The stored values of the settings that are borrowed.
        self._use(stored)

    def change(self, **changes: Any) -> None:
        """They are in force at once, even if they cannot be stored."""
        self._own = {name: own for name, own in self._own.items() if name not in changes}
        if "language" in changes:  # Until then, the one that the game was started in stays.
            use(load_language(changes["language"]))
        self._use(replace(self.current, **changes))
        self._autosave.store(
            Message("Your settings are not being stored."), partial(store_settings, **changes)
        )

    def borrow(self, **borrowed: Any) -> None:
        """In force, and never stored, until the next call or the return to the title screen."""
        own = replace(self.current, **self._own)
        self._own = {name: getattr(own, name) for name in borrowed}
        self._use(replace(own, **borrowed))

    def _use(self, settings: Settings) -> None:
        self._apply(settings)
        self.current = settings
