"""Quiz on a phone: the question and the ways to answer it, and then how this player did."""

from collections.abc import Hashable
from functools import partial

from PIL.Image import Image

from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.decks.quiz_map import Marks, render_quiz_map
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_folders import WORLD_DECK, on_demand_id_of
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.prompts import Blank, Form, Prompt
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.prompts import verdict_for
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.matches.reactions import reaction_to
from worldwise_wonders.phones.handsets.handset import Handset, button, place_told
from worldwise_wonders.phones.messages import Page
from worldwise_wonders.phones.pictures import Picture, Reading
from worldwise_wonders.storage.table import team_name
from worldwise_wonders.words import tr, trn


def _blank_map(deck: Deck) -> tuple[Image, Reading]:
    """It is the same for every question. The phone sends a point, and never learns a place's id."""
    size, fineness = ((2800, 1400), 2.6) if on_demand_id_of(deck.id) == WORLD_DECK else ((1700, 1500), 1.2)
    chart = render_quiz_map(deck, ChartView.whole(size), Marks(parts_seas=True), fineness)
    return chart.image, chart.place_at


class QuizHandset(Handset[QuizMatch]):
    pauses = False

    def occasion(self, seat: int) -> object:
        view = self.match.view(SCREEN)
        return view.round, len(view.misses), view.answered[seat]

    def pulse(self) -> Hashable:
        return self.match.last_event, self.match.phones_deadline

    def moment(self, seat: int) -> Hashable:
        """The others' answers change nothing here until all are in."""
        match = self.match
        view = match.view(SCREEN)
        if view.solution or match.ended_early:
            return match.last_event
        return self.occasion(seat), match.seats[seat].level, match.phones_deadline

    def prompt(self, seat: int) -> Prompt:
        """The screen goes on and overrules, and an answer from a phone is final."""
        prompt = super().prompt(seat)
        for name in list(prompt.options) if self.match.view(SCREEN).solution else ["undo"]:
            del prompt.options[name]
        return prompt

    def chart(self, blank: Blank) -> Picture | None:
        deck = self.match.quiz.decks.get(self.match.view(SCREEN).deck)
        return (
            self.pictures.order(deck, partial(_blank_map, deck)) if deck and blank.form is Form.PIN else None
        )

    def fill(self, page: Page, seat: int, prompt: Prompt, now: float) -> None:
        view = self.match.view(seat)
        page.score, page.advice = self._score(seat, view), ""
        if view.solution:
            reply = view.replies[seat]
            page.headline = verdict_for(view, seat, is_child=self.match.seats[seat].is_child)
            if reply.right or not (reply.close or reply.absent):
                page.tone = reaction_to(self.match.seats[seat], right=reply.right).tone
            page.advice = self._place(seat, view)
            if view.topic is not Topic.FIND:  # There, the answer is on the big screen's map.
                page.question = tr("The answer: {answer}", answer=view.solution.answer)
            page.title = view.posed.text
            page.note = tr("You said: {answer}", answer=reply.text) if reply.text and not reply.right else ""
        elif view.answered[seat]:
            page.headline, page.advice = tr("Your answer is in"), tr("Look at the big screen")
        else:
            self._ask(page, seat, view, prompt, now)

    def fill_result(self, page: Page, seat: int) -> None:
        super().fill_result(page, seat)
        view = self.match.view(SCREEN)
        page.score, page.advice = self._score(seat, view), self._place(seat, view)
        if view.team_scores and page.tone:
            page.headline = tr("The {team} win!", team=team_name(self.match.seats[seat].colour))

    def _ask(self, page: Page, seat: int, view: QuizView, prompt: Prompt, now: float) -> None:
        posed = view.posed
        page.headline = tr("Question {number} of {total}", number=view.round + 1, total=view.rounds)
        page.title, page.question = posed.title, posed.text
        if posed.lit or posed.river or posed.picture or (posed.flag and not view.on_map):
            page.advice = tr("Look at the big screen")
        if view.misses:
            page.advice, page.tone = prompt.advice, reaction_to(self.match.seats[seat], right=False).tone
        if posed.clue:
            page.note = tr("Clue: {clue}", clue=posed.clue)
        for blank in prompt.blanks.values():
            self.add_field(
                page, blank, blank.label if blank.form is Form.TEXT else tr("Put your pin on the map.")
            )
        page.buttons = [button(option, "quiet") for option in prompt.options.values()]
        if limit := self.match.phones_time_left:
            page.seconds = round(max(0, limit.end - now), 1), limit.seconds

    def _score(self, seat: int, view: QuizView) -> str:
        colour, own = self.match.seats[seat].colour, view.scores[seat]
        if (team := dict(view.team_scores).get(colour)) is None:
            return trn("{count} point", "{count} points", own)
        return tr("{team}: {score}\nYou: {own}", team=team_name(colour), score=team, own=own)

    def _place(self, seat: int, view: QuizView) -> str:
        """Nobody is given a place for no points."""
        colour, teams = self.match.seats[seat].colour, dict(view.team_scores)
        own = teams.get(colour, view.scores[seat])
        scores = list(teams.values()) or [view.scores[it] for it in self.match.contestants]
        place = place_told(own, scores) if own else ""
        return tr("{team}: {place}", team=team_name(colour), place=place) if teams and place else place
