"""What the phones of all games share. A page is made only from its own seat's view and prompt."""

import hashlib
from collections.abc import Hashable, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from worldwise_wonders.art.characters.portrait import render_character
from worldwise_wonders.art.style import PLAYER_COLOURS
from worldwise_wonders.content.questions.judge import LONGEST_ANSWER
from worldwise_wonders.content.user_text import showable
from worldwise_wonders.matches.actions import Choose
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.prompts import Blank, Option, Prompt
from worldwise_wonders.matches.results import place_among
from worldwise_wonders.phones.messages import Act, Button, Field, Look, Map, Page
from worldwise_wonders.phones.pictures import Picture, Pictures
from worldwise_wonders.rules.game import IllegalActionError
from worldwise_wonders.words import in_english, tr

MatchT = TypeVar("MatchT", bound=AnyMatch, covariant=True)

_PORTRAIT = 400


def button(option: Option, look: Look = "plain") -> Button:
    shown = Button(option.id, option.label, look, option.refusal.text if option.refusal else "")
    if isinstance(option.action, Choose):  # It keeps the big screen's number, where one may be struck out.
        shown.look, shown.number = "choice", option.action.index + 1
    return shown


class Handset(Generic[MatchT]):
    pauses: ClassVar[bool] = True
    """Whether phones wait while the big screen shows a move or a dialog."""

    def __init__(self, match: MatchT, pictures: Pictures) -> None:
        self.match, self.pictures = match, pictures
        self._last_chart: Picture | None = None
        self._offered: dict[int, tuple[str, Prompt]] = {}  # By seat, with its page's stamp.

    @property
    def is_ready(self) -> bool:
        """Not while the phones' map is being drawn."""
        return self._last_chart is None or self._last_chart.drawn.done()

    def occasion(self, seat: int) -> object:
        """It changes with each move that makes this seat's earlier choice out of date. It holds no secret."""
        raise NotImplementedError

    def fill(self, page: Page, seat: int, prompt: Prompt, now: float) -> None:
        """Add the game's own parts to a page that has the prompt's words."""
        raise NotImplementedError

    def pulse(self) -> Hashable:
        """It changes whenever any page might. It is asked for in every frame."""
        return self.match.last_event, self.match.due, self.match.phones

    def moment(self, seat: int) -> Hashable:
        """The same for one seat's page."""
        return self.pulse()

    def prompt(self, seat: int) -> Prompt:
        """Only what is in this can be done from the phone."""
        return self.match.prompt(seat)

    def chart(self, blank: Blank) -> Picture | None:
        """The map on which that blank is filled in, if it has one."""
        return None

    def stamp(self, seat: int) -> str:
        """The same after the game is killed and continued, so that a move on its way still counts."""
        with in_english():  # A change of language makes no move out of date.
            told = repr((self.match.id, seat, self.occasion(seat)))
        return hashlib.blake2b(told.encode(errors="replace"), digest_size=6).hexdigest()

    def page(self, seat: int, now: float) -> Page:
        player, prompt = self.match.seats[seat], self.prompt(seat)
        draw = partial(render_character, player.character, _PORTRAIT, PLAYER_COLOURS[player.colour], "calm")
        page = Page(player.name, prompt.headline, prompt.advice, self.stamp(seat), colour=player.colour)
        page.portrait = self.pictures.order((player.character, player.colour), draw).address
        self._offered[seat] = page.stamp, prompt
        if self.match.winners is not None:
            self.fill_result(page, seat)
        elif player.level:
            page.headline, page.advice = tr("The computer plays this seat"), ""
        else:
            self.fill(page, seat, prompt, now)
        return page

    def fill_result(self, page: Page, seat: int) -> None:
        result = self.match.result()
        own = result.standings[seat]
        has_won = self.match.is_contest and seat in (self.match.winners or ())
        page.headline, page.tone = (tr("You win!"), "right") if has_won else (tr("Well played!"), "")
        page.score, page.advice = own.detail, place_told(own.score, [it.score for it in result.standings])
        if award := result.awards.get(seat):
            page.question, page.note = award.title, award.deed

    def add_field(self, page: Page, blank: Blank, label: str) -> None:
        if chart := self.chart(blank):
            page.map, self._last_chart = Map(chart.address, label), chart
        page.fields.append(Field(blank.id, label, "map" if chart else "text", longest=LONGEST_ANSWER))

    def play(self, seat: int, act: Act) -> str | None:
        """For a move with the present stamp. The refusal, which is empty if there is none.

        None while the move's map is still being drawn.
        """
        stamp, prompt = self._offered.get(seat, ("", None))
        if prompt is None or stamp != act.stamp:
            prompt = self.prompt(seat)
        text = showable(act.text)
        if option := prompt.options.get(act.id):
            return self.submit(seat, option.action)
        if (blank := prompt.blanks.get(act.id)) is None:
            return tr("That cannot be done now.")
        if chart := self.chart(blank):
            if not chart.drawn.done():
                return None
            drawn = chart.drawn.result()
            assert drawn.reading
            text = (act.at and drawn.reading(act.at[0] * drawn.size[0], act.at[1] * drawn.size[1])) or ""
            if not text:
                return tr("There is no place to choose there. Move your pin.")
        return self.submit(seat, blank.action(text))

    def submit(self, seat: int, action: object) -> str:
        try:
            self.match.submit(seat, action)
        except IllegalActionError as error:
            return self.refusal_told(error)
        return ""

    def refusal_told(self, error: IllegalActionError) -> str:
        return error.reason.text


def place_told(score: int, scores: Sequence[int]) -> str:
    place, players = place_among(score, scores), len(scores)
    return tr("Rank {place} of {players}", place=place, players=players) if players > 1 else ""
