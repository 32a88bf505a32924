"""Wonders on a phone: the die and the spinner, the spaces to move to, the questions, and a map to pin on."""

from functools import partial

from PIL.Image import Image

from worldwise_wonders.art.wonders.board import render_board
from worldwise_wonders.art.wonders.board_geometry import BoardGeometry
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_map import country_at, render_world_map
from worldwise_wonders.content.world.world_plane import unproject
from worldwise_wonders.matches.prompts import Blank, Form, Option, Prompt
from worldwise_wonders.matches.reactions import reaction_to
from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.matches.wonders.marking import UnclearAnswerError
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.narration import answer_read_out, pins_outcome, reward
from worldwise_wonders.matches.wonders.view import WondersView
from worldwise_wonders.phones.handsets.handset import Handset, button
from worldwise_wonders.phones.messages import Button, Look, Map, Page, Point
from worldwise_wonders.phones.pictures import Picture, Pictures, Reading
from worldwise_wonders.rules.game import IllegalActionError
from worldwise_wonders.rules.wonders.actions import DropPin, Fly
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.words import either, tr, trn

_BOARD, _WORLD = (2000, 1000), (2600, 1300)
_LOOKS: dict[str, Look] = {
    "go": "main",
    "continue": "main",
    "mark:True": "main",
    "undo": "quiet",
}


def _world(form: Form) -> tuple[Image, Reading]:
    view = Viewport.whole_world(_WORLD)

    def spot_at(x: float, y: float) -> str:
        lon, lat = unproject(view.to_plane((x, y)))
        return f"{lat:.2f},{lon:.2f}"

    return render_world_map(view), spot_at if form is Form.SPOT else partial(country_at, view)


class WondersHandset(Handset[WondersMatch]):
    def __init__(self, match: WondersMatch, pictures: Pictures) -> None:
        super().__init__(match, pictures)
        self._geometry = BoardGeometry(match.board, _BOARD)

    def occasion(self, seat: int) -> object:
        """The others' pins change nothing for one who has yet to pin."""
        moves = [move.action for move in self.match.history if not isinstance(move.action, DropPin)]
        asked = self.match.view(seat).answering
        return len(moves), moves[-1:], asked and (asked.reply, seat in asked.pinners, bool(asked.pinners))

    def prompt(self, seat: int) -> Prompt:
        prompt = super().prompt(seat)
        if self.match.view(seat).card:  # An undo would close the card under a player at the screen.
            del prompt.options["undo"]
        prompt.options.pop("overrule", None)  # That is for the whole table to do, at the screen.
        return prompt

    def chart(self, blank: Blank) -> Picture | None:
        return (
            None if blank.form is Form.TEXT else self.pictures.order(blank.form, partial(_world, blank.form))
        )

    def refusal_told(self, error: IllegalActionError) -> str:
        if not isinstance(error, UnclearAnswerError):
            return super().refusal_told(error)
        return f"{error.message} {either(error.candidates)}" if len(error.candidates) > 1 else error.message

    def fill(self, page: Page, seat: int, prompt: Prompt, now: float) -> None:
        view = self.match.view(seat)
        pieces, winds = len(view.pieces[seat]), view.tailwinds[seat]
        score = [tr("{count} of {total} pieces", count=pieces, total=view.options.pieces)]
        page.score = "\n".join(score + [trn("{count} tailwind", "{count} tailwinds", winds)] * bool(winds))
        if view.actor == seat:
            page.headline, page.tone, page.advice = tr("Your turn"), "turn", _advice(view) or page.advice
        elif not (view.answering and view.answering.reply and view.awaits_human):
            page.advice = tr("Look at the big screen")
        if view.answering:
            self._question(page, seat, view.answering)
        for blank in sorted(prompt.blanks.values(), key=lambda it: it.form is not Form.TEXT):
            self.add_field(
                page,
                blank,
                tr("Type your answer") if blank.form is Form.TEXT else tr("Put your pin on the map."),
            )
        options = [option for option in prompt.options.values() if not option.refusal]
        page.buttons = [self._button(option, view) for option in options]
        for number, place in enumerate(places := [it for it in page.buttons if it.at], 1):
            place.number = number
        if places:
            board, here = self.match.board, view.spaces[seat]
            picture = self.pictures.order("board", lambda: render_board(board, _BOARD).image)
            page.map = Map(picture.address, tr("The board"), None if here is None else self._point(here))

    def _question(self, page: Page, seat: int, asked: Answering) -> None:
        page.title, reply = asked.posed.title, asked.reply
        if seat in asked.pinners:
            page.headline, page.advice, page.tone = tr("Where is it?"), "", "turn"
        elif asked.pinners:
            page.headline, page.advice, page.tone = (
                tr("Everyone pins"),
                tr("The others are placing their pins."),
                "",
            )
        elif reply is None:
            page.advice = "" if seat == asked.seat else page.advice
            page.question = asked.posed.text
            page.note = tr("Clue: {clue}", clue=asked.posed.clue) if asked.posed.clue else ""
        elif asked.answer_hidden:
            page.note = tr("Guesses left: {count}.", count=asked.tries_left - 1)
        else:
            page.question = answer_read_out(asked.posed)
            page.note = pins_outcome(asked.pins, self.match.seats) if asked.pins and asked.pins.pins else ""
        if reply and asked.awaits_mark and seat == asked.marker:
            page.tone, said = (
                "turn",
                tr("{name} said: {answer}", name=self.match.seats[asked.seat].shown_name, answer=reply.said),
            )
            page.note = said if reply.said else page.note
        elif reply and reply.right is not None and seat == asked.seat:
            page.headline, page.advice = page.advice, reward(asked, self.match.seats[seat])
            page.tone = reaction_to(self.match.seats[seat], right=reply.right).tone

    def _button(self, option: Option, view: WondersView) -> Button:
        shown = button(option, _LOOKS.get(option.id, "plain"))
        if option.form is Form.SPACE:
            space = int(option.id.partition(":")[2])
            shown.at = self._point(space)
            move = next((it for it in view.moves if it.end == space), None)
            shown.spends = isinstance(option.action, Fly) or bool(move and move.tailwind)
            if isinstance(option.action, Fly):
                shown.label = tr("Fly to {continent:the}", continent=CONTINENTS[space].in_sentence)
            elif move and view.phase is Phase.MOVE and move.towards.text not in option.label:
                shown.label = tr(
                    "{space}, towards {continent:the}", space=option.label, continent=move.towards.in_sentence
                )
        return shown

    def _point(self, space: int) -> Point:
        (x, y), (width, height) = self._geometry.centres[space], self._geometry.size
        return round(x / width, 4), round(y / height, 4)


def _advice(view: WondersView) -> str:
    """Where the screen's words speak of clicking."""
    match view.phase:
        case Phase.PLACE:
            return tr("Choose a continent to start on.")
        case Phase.MOVE:
            return tr("You rolled {die}. Choose a space.", die=view.steps)
        case Phase.BONUS:
            return trn("You have {count} bonus step.", "You have {count} bonus steps.", view.steps)
        case Phase.SPIN:
            return tr("Spin the spinner.")
    return ""
