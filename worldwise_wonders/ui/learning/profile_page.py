"""One player's wins, and the map of what they know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from pygame import FRect

from worldwise_wonders.art.decks.line_styles import LineStyle, Pattern, line_sample
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.user_text import folded, shown_name
from worldwise_wonders.learning.knowledge import Subject, borders_met, subjects_met, wonders_met
from worldwise_wonders.learning.library import Library, Wonder
from worldwise_wonders.learning.rounds import due, last_deck_id
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import DeckFact, Grasp, OwnQuestion, Profile, Tally
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.learning.deck_view import DeckView
from worldwise_wonders.ui.learning.gallery import poster_button
from worldwise_wonders.ui.learning.practice import open_practice
from worldwise_wonders.ui.learning.profile_dialogs import NameDialog, ProfileSettings
from worldwise_wonders.ui.learning.subject_table import subject_table
from worldwise_wonders.ui.learning.wonder_map import MARKS, WonderMap, draw_mark
from worldwise_wonders.ui.shared.deck_chooser import deck_button
from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages, one_of
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, rows
from worldwise_wonders.words import Message, Worded, tr, trn

_POSTERS = 5  # How many of the least known wonders are shown above the map.
_WEAKEST_FIRST = ("missed", "likely", None, "known")
_PATTERNS: dict[Grasp, Pattern] = {"known": "solid", "likely": "dots", "missed": "crosses"}


class _Map(Worded):
    BORDERS = "borders", Message("Borders")
    WONDERS = "wonders", Message("Wonders")
    ANSWERS = "answers", Message("All")


_ADVICE = {
    _Map.BORDERS: Message("Pick a place to count only its borders, and again for all."),
    _Map.WONDERS: Message("To know a wonder is to know its country. Pick a pin to see it."),
    _Map.ANSWERS: Message("Each thing that was asked, in any game or quiz, counts once."),
}


class ProfilePage(Scene):
    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        profiles: ProfileBook,
        games: Sequence[WindowEntry],
        library: Library,
        profile: Profile,
    ) -> None:
        super().__init__(screen)
        self._settings, self._profiles, self._games = settings, profiles, games
        self._library, self._profile, self._shows = library, profile, _Map.BORDERS
        self._world: WonderMap | None = None
        self.view: DeckView
        self._borders: dict[tuple[str, str], Grasp]
        self._wonders: dict[Wonder, Grasp | None]
        self._subjects: list[Subject]
        self._pages = Pages()
        self._open(library.deck(last_deck_id(profile, library)) or library.first_deck)
        if profile.bests or any(isinstance(it.fact, DeckFact | OwnQuestion) for it in profile.memories):
            self._shows = _Map.ANSWERS
        elif self._wonders and not self._borders:
            self._shows = _Map.WONDERS

    def shown(self) -> None:
        profile = self._profile
        if not self._library.deck(self.view.deck.lasting_id):  # It has been removed in the chooser.
            self.view = DeckView(self.screen, self._library.first_deck, self._pick, {})
        self._due = len(due(profile, self._library, datetime.now(UTC)))
        self._borders, self._wonders = (
            borders_met(profile, self.view.deck),
            wonders_met(profile, self._library),
        )
        self.view.borders = {pair: _line_for(grasp) for pair, grasp in self._borders.items()}
        self._subjects = subjects_met(profile, self._library)
        if self._world:
            self._world.wonders = self._wonders

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, shown_name(self._profile.name), self.back)
        yield from frame
        panel = space.left(350, 18)
        yield Panel(panel)
        yield from self._side(Space(panel.inflate(-36, -36)))
        if self._shows is _Map.ANSWERS:
            yield from subject_table(space.rest, self._subjects, self._pages)
            return
        bar = Space(space.bottom(40, 12))
        if self._shows is _Map.BORDERS:
            decks = deck_button(self.screen, bar.right(280), self.view.deck, self._open)
            yield from self.view.build(space.rest.inflate(-4, -4), bar)
            yield decks
        else:
            self._world = self._world or WonderMap(self.screen, self._wonders)
            shelf = columns(space.top(150, 14), _POSTERS, 12) if self._wonders else []
            weakest = sorted(self._wonders, key=lambda wonder: _WEAKEST_FIRST.index(self._wonders[wonder]))
            for index, (cell, wonder) in enumerate(zip(shelf, weakest, strict=False)):
                yield from poster_button(self.screen, cell, weakest, index)
                mark = FRect(cell.x + 14, cell.y + 14, 24, 24)
                yield Drawing(mark, partial(_draw_grasp, self._wonders[wonder], mark))
            yield from self._world.build_with_bar(space.rest.inflate(-4, -4), bar)

    def _side(self, side: Space) -> Iterator[Widget]:
        screen, profile = self.screen, self._profile
        head = Space(side.top(88, 12))
        yield portrait(screen, centred(head.left(68, 4).center, 80, 80), profile.seat)
        head.left(4)
        for cell, game in zip(rows(head.rest, len(self._games), 0), self._games, strict=True):
            tally, line = profile.tallies.get(game.id, Tally()), Space(cell)
            yield Label(line.left(120, 4), game.short_title().upper(), theme.CAPTION)
            record = tr("{wins} of {games} won", wins=tally.wins, games=tally.games) if tally.games else "–"
            alone = [it.points for it in profile.high_scores if it.game == game.id]
            if alone and not tally.games:
                record = tr("Best: {points}", points=max(alone))
            yield Label(line.rest, record, theme.NOTE.coloured(theme.IVORY), "right")
        yield from one_of(
            side.top(40, 14),
            "shows",
            {shown: shown.text for shown in _Map},
            self._shows,
            partial(setattr, self, "_shows"),
        )
        yield from self._legend(side)
        rename, delete = columns(side.bottom(40), 2)
        settings = side.bottom(40)
        yield Button(
            side.bottom(50),
            trn("Practise ({count} due)", "Practise ({count} due)", self._due)
            if self._due
            else tr("Practise"),
            theme.PRIMARY,
            key="practise",
            on_click=lambda: open_practice(screen, self._profiles, self._library, profile, self.view.deck),
        )
        yield Button(
            settings,
            tr("Settings"),
            key="settings",
            on_click=lambda: screen.nav.push(ProfileSettings(screen, self._profiles, profile)),
        )
        naming = partial(
            NameDialog,
            screen,
            self._profiles,
            tr("A new name for {name}", name=shown_name(profile.name)),
            profile.name,
            self._rename,
        )
        yield Button(rename, tr("Rename"), key="rename", on_click=lambda: screen.nav.push(naming()))
        yield Button(delete, tr("Delete"), key="delete", on_click=self._ask_to_delete)

    def _legend(self, side: Space) -> Iterator[Widget]:
        deck, place = self.view.deck, self.view.chosen
        counts: Counter[Grasp | None]
        if self._shows is _Map.ANSWERS:
            counts = Counter(memory.grasp for memory in self._profile.memories)
            caption = trn("{count} thing asked", "{count} things asked", counts.total())
        elif self._shows is _Map.WONDERS:
            counts = Counter(self._wonders.values())
            caption = trn("{count} wonder met", "{count} wonders met", len(self._wonders))
        else:
            counts = Counter(grasp for pair, grasp in self._borders.items() if place in (None, *pair))
            total = len(deck.graph[place]) if place else deck.border_count
            counts[None] = total - counts.total()
            name = deck.name_of(place) if place else deck.shown_title
            caption = trn("{name}: {count} border", "{name}: {count} borders", total, name=name)
        yield Label(side.top(32, 6), caption, theme.STRONG.coloured(theme.BRASS_LIGHT))
        for grasp, (_, _, label) in MARKS.items():
            if grasp is None and self._shows is _Map.ANSWERS:
                continue
            row = Space(side.top(30, 6))
            if self._shows is _Map.BORDERS:
                sample = row.left(62, 10).inflate(0, -6)
                yield Drawing(sample, partial(self._draw_sample, grasp, sample))
            else:
                mark = centred(row.left(24, 10).center, 22, 22)
                yield Drawing(mark, partial(_draw_grasp, grasp, mark))
            yield Label(row.right(70), str(counts[grasp]), theme.LEAD, "right")
            yield Label(row.rest, label(), theme.BODY)
        yield Label(side.top(48), _ADVICE[self._shows](), theme.NOTE, wrap=True)

    def _draw_sample(self, grasp: Grasp | None, rect: FRect, painter: Painter, look: Look) -> None:
        painter.box(rect, theme.IVORY, radius=6)
        if grasp is None:
            painter.bar(centred(rect.center, rect.w - 14, 1), theme.INK_SOFT)
            return
        size = painter.px_size(rect.size)
        draw = partial(line_sample, _line_for(grasp), size)
        painter.picture(self.screen.pictures.picture(("line sample", grasp), size, draw), rect)

    def _open(self, deck: Deck) -> None:
        self._library.keep(deck.lasting_id, deck)
        self.view = DeckView(self.screen, deck, self._pick, {})
        self.shown()

    def _pick(self, place: str) -> None:
        self.view.chosen = None if place == self.view.chosen else place

    def _rename(self, new: str) -> None:
        old = self._profile.name
        self._profiles.change(lambda profile_set: profile_set.rename(old, new))
        self._rename_seat(old, new)

    def _ask_to_delete(self) -> None:
        text = tr("Their wins and all that they know are forgotten. This cannot be undone.")
        self.nav.push(
            Confirm(
                self.screen,
                tr("Delete {name}?", name=shown_name(self._profile.name)),
                text,
                tr("Delete"),
                self._delete,
                tr("Keep"),
                loses=True,
            )
        )

    def _delete(self) -> None:
        name = self._profile.name
        self._profiles.change(lambda profile_set: profile_set.delete(name))
        self._rename_seat(name, "")
        self.nav.pop()

    def _rename_seat(self, old: str, new: str) -> None:
        """Rename the player in the last game's seats too, or set-up would bring the old profile back."""
        last = self._settings.current.last_seats
        seats = tuple(
            it if it.level or it.guest or folded(it.name) != folded(old) else replace(it, name=new)
            for it in last
        )
        if seats != last:
            self._settings.change(last_seats=seats)


def _line_for(grasp: Grasp) -> LineStyle:
    return LineStyle(MARKS[grasp][0], _PATTERNS[grasp])


def _draw_grasp(grasp: Grasp | None, rect: FRect, painter: Painter, look: Look) -> None:
    draw_mark(painter, grasp, rect)
