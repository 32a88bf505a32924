"""The list of profiles."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.learning.library import Library
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import Border, Profile
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.learning.profile_dialogs import make_profile
from worldwise_wonders.ui.learning.profile_page import ProfilePage
from worldwise_wonders.ui.shared.chooser import by_name
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import listed, tr, trn

_ACROSS, _DOWN = 4, 2
_WIDTH, _HEIGHT, _GAP = 284, 260, 18


class ProfilesPage(Scene):
    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        profiles: ProfileBook,
        games: Sequence[WindowEntry],
        library: Library,
    ) -> None:
        super().__init__(screen)
        self._settings, self._profiles, self._games = settings, profiles, games
        self._library, self._pages = library, Pages()
        self.shown()

    def shown(self) -> None:
        profiles = by_name(self._profiles.refresh().profiles)
        self._entries = [(profile, self._summary(profile)) for profile in profiles]

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Profiles"), self.back)
        yield from frame
        foot, each = space.bottom(40, 12), _ACROSS * _DOWN
        entries = [*self._entries, None]  # The last card makes a new profile.
        shown = self._pages.of(entries, each)
        lines = [shown[first:][:_ACROSS] for first in range(0, len(shown), _ACROSS)]
        block = Space(centred(space.rest.center, space.rest.w, len(lines) * (_HEIGHT + _GAP) - _GAP))
        for line in lines:
            row = centred(block.top(_HEIGHT, _GAP).center, len(line) * (_WIDTH + _GAP) - _GAP, _HEIGHT)
            for cell, entry in zip(columns(row, len(line), _GAP), line, strict=True):
                yield from self._card(cell, *entry) if entry else self._blank_card(cell)
        yield from self._pages.page_buttons(foot, len(entries), each)
        if len(entries) <= each:
            yield Label(
                foot, tr("Whoever types a name when a game is set up gets a profile."), theme.MOTTO, "centre"
            )

    def _card(self, cell: FRect, profile: Profile, lines: tuple[str, str]) -> Iterator[Widget]:
        yield Button(
            cell, "", theme.CHOSEN, key=f"profile:{profile.name}", on_click=partial(self._open, profile)
        )
        inside = Space(cell.inflate(-24, -44))
        yield portrait(self.screen, centred(inside.top(100, 12).center, 120, 120), profile.seat)
        yield Label(inside.top(44, 6), shown_name(profile.name), theme.HEADING.on_paper(), "centre")
        (record, knowledge), style = lines, theme.NOTE.on_paper()
        yield Label(inside.top(26, 0), record, style, "centre")
        # A line that is a little too long shrinks. A long translation would get too small, so it wraps.
        wrap = self.screen.painter.text_width(knowledge, style) > 1.3 * inside.rest.w
        yield Label(inside.top(42 if wrap else 26), knowledge, style, "centre", wrap)

    def _blank_card(self, cell: FRect) -> Iterator[Widget]:
        make = partial(make_profile, self.screen, self._profiles, self._open)
        yield Button(cell, tr("+  New profile"), lettering=theme.LEAD, key="new", on_click=make)

    def _summary(self, profile: Profile) -> tuple[str, str]:
        tallies = profile.tallies.values()
        wins, games = sum(it.wins for it in tallies), sum(it.games for it in tallies)
        # Translators: {wins} is as in "3 wins".
        record = trn(
            "{wins} in {count} game",
            "{wins} in {count} games",
            games,
            wins=trn("{count} win", "{count} wins", wins),
        )
        if (bests := len(profile.bests) + len(profile.high_scores)) and not games:
            record = trn("{count} personal best", "{count} personal bests", bests)
        return record if games or bests else tr("No game finished yet"), _got_right(profile)

    def _open(self, profile: Profile) -> None:
        self.nav.push(
            ProfilePage(self.screen, self._settings, self._profiles, self._games, self._library, profile)
        )


def _got_right(profile: Profile) -> str:
    """Right once counts too: a child who picks from four countries is seldom sure to know one."""
    facts = [memory.fact for memory in profile.memories if memory.grasp != "missed"]
    borders = sum(isinstance(fact, Border) for fact in facts)
    questions = len(facts) - borders
    parts = [trn("{count} border", "{count} borders", borders)] if borders else []
    parts += [trn("{count} question", "{count} questions", questions)] if questions else []
    # Translators: {things} is as in "3 borders and 1 question".
    return tr("Got {things} right", things=listed(parts)) if parts else tr("A whole world to discover")
