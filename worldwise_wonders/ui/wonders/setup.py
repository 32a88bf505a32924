"""Choosing players and house rules for Wonders of the World."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from worldwise_wonders.content.world.board import load_board, reset_board
from worldwise_wonders.matches.levels import wonders_aids
from worldwise_wonders.matches.wonders.length import likely_minutes
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.rules.wonders.options import FAMILY, PIECES_TO_WIN, Aids, Answers, Options
from worldwise_wonders.storage.pack_shelf import pack_name
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.print_jobs import wonders_jobs
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import PrintJob
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.table.setup_page import Preset, SetupPage, open_or_offer_reset
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import off_on, one_of, setting
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.ui.wonders.pack_choice import PackChoice
from worldwise_wonders.ui.wonders.pack_page import PackPage
from worldwise_wonders.words import Message, tr, trc, trn

_ANSWERS = {
    Answers.TYPED: Message("The game judges, forgives spelling, and can be overruled."),
    Answers.SPOKEN: Message("Say it aloud and reveal the card. The reader marks it."),
}


def open_setup(
    game: WindowEntry,
    screen: Screen,
    settings: LiveSettings,
    autosave: Autosave,
    pack_path: Path | None = None,
) -> None:
    """With `pack_path`, that pack is chosen and shown, with its cards or its problems."""
    open_or_offer_reset(screen, partial(Setup, game, screen, settings, autosave), reset_board)
    if pack_path and isinstance(setup := screen.nav.top, Setup):
        setup.questions.choose(pack_path)
        setup.show_packs()


class Setup(SetupPage[Options]):
    start_text = Message("Set off")
    family = Preset(FAMILY, Message("Questions to suit each player, and everyone pins the map."))
    rulebook = Preset(Options(), Message("The printed rules: six pieces, and the same cards for everyone."))

    def __init__(self, game: WindowEntry, screen: Screen, settings: LiveSettings, autosave: Autosave) -> None:
        super().__init__(game, screen, settings, autosave.profiles, settings.current.wonders)
        self.board, self.questions = load_board(), PackChoice(screen, autosave)
        self._first_colour: str | None = None
        self._four_for_all = False

    def update(self) -> None:
        super().update()
        self.questions.update()

    @property
    def obstacle(self) -> str | None:
        return self.questions.obstacle

    def print_jobs(self) -> list[PrintJob]:
        assert self.questions.pack
        return wonders_jobs(self.questions.pack)

    @property
    def preset(self) -> Preset[Options]:
        return self.family if self.rules.family else self.rulebook

    @property
    def has_house_rules(self) -> bool:
        return super().has_house_rules or self._four_for_all

    def choose(self, preset: Preset[Options]) -> None:
        super().choose(preset)
        self._four_for_all = False

    def aids_for(self, seat: Seat) -> Aids:
        return wonders_aids(seat, family=self.rules.family)

    def minutes(self, rules: Options) -> int:
        return likely_minutes(rules, self.players.seats)

    def cards(self, rect: FRect) -> Iterator[Widget]:
        style = theme.ALARM if self.questions.problems else theme.PLAIN
        yield Button(rect, "", style, key="pack", hint=tr("Choose or make a pack"), on_click=self.show_packs)
        space = Space(rect.inflate(-40, -26))
        yield Label(space.top(22, 0), tr("Question cards").upper(), theme.CAPTION.coloured(theme.BRASS_LIGHT))
        yield Label(space.top(40, 4), pack_name(self.questions.path), theme.HEADING)
        yield Label(space.rest, self.questions.summary, theme.BODY.coloured(theme.MIST), wrap=True)

    def note(self) -> str:
        pack = self.questions.pack
        if pack is None:
            return self.questions.obstacle or ""
        pack = pack if self.rules.family else pack.boxed()
        # Translators: as in "60 question cards and 14 Ancient wonders cards."
        return tr(
            "{question_cards} and {ancient_cards}.",
            question_cards=trn("{count} question card", "{count} question cards", len(pack.cards)),
            ancient_cards=trn(
                "{count} Ancient wonders card", "{count} Ancient wonders cards", len(pack.ancient)
            ),
        )

    def show_packs(self) -> None:
        self.nav.push(PackPage(self.screen, self.questions))

    def new_match(self) -> WondersMatch:
        pack = self.questions.pack
        assert pack
        self._settings.change(wonders=self.rules)
        seats = self.players.seats
        if self._four_for_all:  # For this game only: a profile keeps what was chosen under "Extra help".
            seats = [replace(seat, aids=replace(seat.aids, four_countries=True)) for seat in seats]
        return WondersMatch.new(pack, self.board, seats, self.rules, first=self._first())

    def house_rules(self, space: Space) -> Iterator[Widget]:
        rules, seats, first = self.rules, self.players.seats, self._first()
        rect = yield from setting(
            space, tr("Pieces to win"), tr("Six is the whole world; three makes a short game.")
        )
        labels = {count: str(count) for count in PIECES_TO_WIN}
        yield from one_of(rect, "pieces", labels, rules.pieces, partial(self._set, "pieces"))
        note = tr("After question 1, the others pin the wonder on the map. The nearest wins a tailwind.")
        rect = yield from setting(space, tr("Everyone pins"), note)
        yield from one_of(rect, "pins", off_on(), rules.everyone_pins, partial(self._set, "everyone_pins"))
        note = tr("For everyone. To help just one player, click “Extra help” under their name.")
        rect = yield from setting(space, tr("Naming the country"), note)
        choose_four = partial(setattr, self, "_four_for_all")
        naming = {False: tr("Type or use map"), True: tr("Choose from four")}
        yield from one_of(rect, "four", naming, self._four_for_all, choose_four)
        rect = yield from setting(space, tr("Answers"), _ANSWERS[rules.answers]())
        ways = {Answers.TYPED: trc("answers", "Typed"), Answers.SPOKEN: trc("answers", "Spoken")}
        yield from one_of(rect, "answers", ways, rules.answers, partial(self._set, "answers"))
        rect = yield from setting(
            space, tr("Who travelled last?"), tr("That player begins. Click to change.")
        )
        later = seats[0 if first is None else first + 1 :]
        choose = partial(setattr, self, "_first_colour", later[0].colour if later else None)
        yield Button(
            rect, tr("Draw lots") if first is None else seats[first].shown_name, key="first", on_click=choose
        )
        if self.board.rebuilt:
            yield from self.rebuilt_row(
                space,
                self._reset,
                note=tr("This is the board that you rebuilt."),
                question=tr("Use the original board?"),
                warning=tr(
                    "The rebuilt board is removed, but no file of your own. The build command makes it again."
                ),
            )

    def _first(self) -> int | None:
        return next(
            (i for i, seat in enumerate(self.players.seats) if seat.colour == self._first_colour), None
        )

    def _set(self, name: str, value: Any) -> None:
        self.rules = replace(self.rules, **{name: value})

    def _reset(self) -> None:
        reset_board()
        self.board = load_board()
