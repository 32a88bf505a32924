"""The flags of `play`, `simulate` and `print` that only some games take."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.chance import new_seed
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck import Deck
    from worldwise_wonders.content.questions.packs import Pack
    from worldwise_wonders.storage.table import Region

Note = Callable[[str], object]
"""Tells the user something that does not stop the command."""


BY_LOT = "*"  # What --region holds when it names no place.


@dataclass(frozen=True)
class Flags:
    deck: str | None = None
    wilds: str | None = None
    pack: Path | None = None
    mix: bool = False
    encoding: str | None = None
    preset: str | None = None
    region: str | None = None
    wide_seas: bool = False
    today: bool = False
    topic: str | None = None
    count: int | None = None
    seconds: int | None = None
    typed: bool = False
    bonus: bool = False
    cards_only: bool = False
    blank_map: bool = False
    phones: bool = False  # The names are those of phones, of which a game may seat more.

    def given(self) -> list[str]:
        """As they are typed, such as "--deck"."""
        return [f"--{field.name.replace('_', '-')}" for field in fields(self) if getattr(self, field.name)]

    def open_deck(self) -> "Deck":
        """The deck that --deck names, or else the first."""
        from worldwise_wonders.content.decks.deck import FIRST_DECK, load_deck

        return load_deck(self.deck or FIRST_DECK)

    def open_pack(self, note: Note) -> "Pack":
        """The cards that --pack, --mix and --encoding choose, checked in full."""
        from worldwise_wonders.content.code_pages import checked_encoding
        from worldwise_wonders.storage.pack_shelf import open_pack

        if self.mix and self.pack is None:
            raise UserError(tr("--mix needs a --pack to mix with the built-in cards."))
        encoding = None if self.encoding is None else checked_encoding(self.encoding)
        if encoding is not None and self.pack is None:
            raise UserError(tr("--encoding is for a pack of your own, and none is named."))
        try:
            pack = open_pack(self.pack, check_pictures=True, encoding=encoding)
        except UserError as error:
            from worldwise_wonders.content.quiz.reader import is_quiz_file

            if self.pack and self.pack.is_file() and is_quiz_file(self.pack):
                advice = tr(
                    "{file} is a quiz, not a pack of Wonders cards. Give it to play quiz, or to print quiz.",
                    file=self.pack,
                )
                raise UserError(advice) from error
            raise
        for remark in pack.remarks:
            note(remark)
        return pack.with_built_in() if self.mix else pack

    def region_of(self, deck: "Deck", seed: int | None, note: Note) -> "Region | None":
        """The region that --region chooses, if it is given."""
        from worldwise_wonders.content.decks.regions import LARGE_DECK, has_regions
        from worldwise_wonders.content.place_names import find_place
        from worldwise_wonders.matches.regions import region_by_lot
        from worldwise_wonders.storage.table import Region

        if self.region is None:
            return None
        if not has_regions(deck):
            raise UserError(
                tr(
                    "--region needs a deck of more than {count} places, most of them joined up. "
                    "The {deck} deck is always played whole.",
                    count=LARGE_DECK,
                    deck=deck.shown_title,
                )
            )
        if self.region == BY_LOT:
            return region_by_lot(deck, new_seed() if seed is None else seed)
        return Region(find_place(deck, self.region, note))
