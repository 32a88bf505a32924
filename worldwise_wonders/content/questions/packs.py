"""Question packs: a spreadsheet or a TOML file of cards, or a folder of such files."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from worldwise_wonders.content import faults, formats
from worldwise_wonders.content.code_pages import decode
from worldwise_wonders.content.names import fold
from worldwise_wonders.content.questions.card_reader import (
    STAND_IN_PICTURE,
    PictureFolder,
    read_ancient_card,
    read_card,
)
from worldwise_wonders.content.questions.cards import AncientCard, Card
from worldwise_wonders.content.questions.sheets.grid import WORKBOOK_SUFFIXES
from worldwise_wonders.content.toml_file import Fields, read_toml
from worldwise_wonders.content.user_file import located, read_at_most, under_heading, unreadable
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import ASSETS
from worldwise_wonders.rules.wonders.cards import ANCIENT_WONDERS, Box, CardFacts
from worldwise_wonders.words import Message, numeral, tr

BUILT_IN = ASSETS / "wonders"
PACK_SUFFIXES = (*WORKBOOK_SUFFIXES, ".csv", ".tsv", ".toml")
MOST_CARDS = 5000
OTHER_DOCUMENTS = (".numbers", ".gsheet", ".xlsb", ".doc", ".docx", ".odt", ".pdf", ".zip")
# With fewer countries than this, wrong choices taken from the pack alone would soon be known by heart.
_ENOUGH_COUNTRIES = 40


@dataclass(frozen=True)
class Pack:
    """`path` is None for the built-in pack. Pictures are paths, and are read only when drawn.

    `remarks` tell its author what was left out or guessed. They do not stop a game.
    `id` is what profiles and saves call a user's pack. It is empty until `storage.pack_ids` has given it.
    """

    path: Path | None
    cards: dict[str, Card]
    ancient: dict[str, AncientCard]
    remarks: tuple[str, ...] = ()
    id: str = ""

    def ancient_pile(self, wonder: int) -> list[AncientCard]:
        return [card for card in self.ancient.values() if card.wonder == wonder]

    def ancient_pictures(self) -> tuple[Path, ...]:
        """One for each wonder, in the order of the spinner."""
        return tuple(self.ancient_pile(wonder)[0].picture for wonder in range(ANCIENT_WONDERS))

    def box(self) -> Box:
        """What the rules need to know of the cards."""
        countries = load_world().countries
        codes = {code for card in self.cards.values() for code in card.countries}
        if len(codes) < _ENOUGH_COUNTRIES:
            codes |= {
                code for code, country in countries.items() if country.continents and not country.dependency
            }
        return Box(
            {
                card.id: CardFacts(
                    card.countries,
                    card.continent,
                    card.borrowed,
                    card.difficulty,
                    card.spot,
                    bool(card.joker.wrong),
                )
                for card in self.cards.values()
            },
            tuple(tuple(card.id for card in self.ancient_pile(wonder)) for wonder in range(ANCIENT_WONDERS)),
            {code: countries[code].continents for code in sorted(codes)},
        )

    def boxed(self) -> "Pack":
        """B1: without the famous wonders that the printed box lacks."""
        return replace(self, cards={key: card for key, card in self.cards.items() if not card.famous})

    def with_built_in(self) -> "Pack":
        """Mixed with the built-in cards. A card of this pack takes the place of one with its id or name."""
        if self.path is None:
            return self
        names = {fold(card.name) for card in self.cards.values()}
        cards = {
            key: replace(card, borrowed=True)
            for key, card in _built_in().cards.items()
            if key not in self.cards and fold(card.name) not in names
        }
        ancient = {key: replace(card, borrowed=True) for key, card in _built_in().ancient.items()}
        return replace(self, cards=self.cards | cards, ancient=ancient | self.ancient)


class PackError(UserError):
    def __init__(self, path: Path, problems: list[str]) -> None:
        super().__init__(under_heading(path, problems) if len(problems) > 1 else "".join(problems))
        self.problems = problems


def load_pack(path: Path | None = None, *, check_pictures: bool = False, encoding: str | None = None) -> Pack:
    """Raises `PackError` with every problem in the pack. `check_pictures` opens each one, which is slow.

    `encoding` is that of its CSV and TOML files which are not in UTF-8 or UTF-16.
    """
    if path is None:
        return _built_in()
    pack = _read(path, check_pictures, encoding)
    if not pack.cards:
        problem = tr(
            "holds no question cards. "
            "Each is a row under the headings or, in TOML, starts with the line [[card]]."
        )
        raise PackError(path, [located(path, problem)])
    spare = _read(BUILT_IN / "ancient.toml")
    pictures = spare.ancient_pictures()
    own = {card.wonder for card in pack.ancient.values()}
    ancient = {
        key: replace(card, picture=pictures[card.wonder]) if card.picture == STAND_IN_PICTURE else card
        for key, card in pack.ancient.items()
    }
    ancient |= {key: replace(c, borrowed=True) for key, c in spare.ancient.items() if c.wonder not in own}
    return replace(pack, path=path.resolve(), ancient=ancient)


def files_of(path: Path) -> list[Path]:
    """The files of a folder that can hold cards, or the one file named. Raises `OSError`."""
    if not path.is_dir():
        return [path]
    # The others are leftovers of macOS, an editor or Excel.
    return sorted(
        it for it in path.iterdir() if it.suffix.lower() in PACK_SUFFIXES and it.name[0] not in ".~"
    )


def guessed_text(path: Path) -> tuple[bytes, str] | None:
    """The bytes of the pack's first file whose encoding has to be guessed, and the guess."""
    with suppress(OSError, UserError):
        for file in files_of(path):
            if file.suffix.lower() not in WORKBOOK_SUFFIXES:
                data = read_at_most(file)
                if guess := decode(data, errors="replace")[1]:
                    return data, guess
    return None


@cache
def _built_in() -> Pack:
    box = _read(BUILT_IN)
    famous = {key: replace(card, famous=True) for key, card in _read(BUILT_IN / "famous").cards.items()}
    return replace(box, cards=box.cards | famous)


def _read(path: Path, thorough: bool = False, encoding: str | None = None) -> Pack:
    try:
        files = files_of(path)
    except OSError as error:
        raise PackError(path, [unreadable(path, error)]) from error
    if not files:
        problem = tr("holds no file that ends in one of: {suffixes}", suffixes=" ".join(PACK_SUFFIXES))
        raise PackError(path, [located(path, problem)])
    reading = _Reading(thorough, encoding)
    for file in files:
        try:
            reading.read(file)
        except UserError as error:
            reading.problems.append(str(error))
    if reading.problems:
        raise PackError(path, reading.problems)
    return Pack(None, reading.cards, reading.ancient, tuple(reading.remarks))


class _Reading:
    def __init__(self, thorough: bool, encoding: str | None) -> None:
        self._thorough, self._encoding = thorough, encoding
        self.problems: list[str] = []
        self.remarks: list[str] = []
        self.cards: dict[str, Card] = {}
        self.ancient: dict[str, AncientCard] = {}

    def read(self, file: Path) -> None:
        folder = PictureFolder(file.parent.resolve(), self._thorough)
        if file.suffix.lower() in OTHER_DOCUMENTS:
            problem = tr("is of a kind that cannot be read. Export it as xlsx, ods or CSV.")
            raise UserError(located(file, problem))
        if file.suffix.lower() != ".toml":
            from worldwise_wonders.content.questions.sheets.reader import card_rows

            self._read_cards(card_rows(file, self._encoding, self.problems, self.remarks), folder)
            return
        top = Fields(read_toml(file, formats.PACK, self._encoding, self.remarks), str(file), self.problems)
        self._read_cards(top.tables("card", Message("card {number}")), folder)
        for fields in top.tables("ancient", Message("ancient {number}")):
            card = read_ancient_card(fields, folder)
            if self.ancient.setdefault(card.id, card) is not card:
                fields.complain(tr("repeats an earlier card"))
        top.finish()

    def _read_cards(self, tables: Iterable[Fields], folder: PictureFolder) -> None:
        for count, fields in enumerate(tables, len(self.cards)):
            if count >= MOST_CARDS:
                problem = tr("a pack may hold {most} cards, and this is one more.", most=numeral(MOST_CARDS))
                raise UserError(located(fields.where, problem))
            card = read_card(fields, folder)
            if card.id and self.cards.setdefault(card.id, card) is not card:
                fields.report(faults.repeated_id("id", self.cards[card.id].name))
            if self._thorough and not self.problems:
                from worldwise_wonders.content.questions.pin_check import doubt_about_pin

                if doubt := doubt_about_pin(card):
                    self.remarks.append(located(fields.where, doubt))
