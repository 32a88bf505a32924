"""WorldWise on a phone: the player's hand with its backs, and the button that questions a play."""

from collections.abc import Hashable
from functools import partial

from worldwise_wonders.art.decks.faces import card_image
from worldwise_wonders.content.decks.deck_faces import Side
from worldwise_wonders.matches.prompts import Form, Option, Prompt
from worldwise_wonders.matches.worldwise.actions import Peek
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.phones.handsets.handset import Handset, button
from worldwise_wonders.phones.messages import Card, Field, Look, Page
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.state import Phase
from worldwise_wonders.words import tr, trc, trn

_WIDTHS: dict[Side, int] = {"playing": 500, "reference": 1000}
_LOOKS: dict[str, Look] = {
    "deck": "main",
    "pass": "main",
    "stand": "main",
    "keep": "plain",
    "hint": "plain",
    "undo": "quiet",
}


class WorldWiseHandset(Handset[WorldWiseMatch]):
    def occasion(self, seat: int) -> object:
        history = self.match.history
        return len(history), history[-1].action if history else None

    def pulse(self) -> Hashable:
        return super().pulse(), len(self.match.looked_up)

    def prompt(self, seat: int) -> Prompt:
        prompt, view = super().prompt(seat), self.match.view(seat)
        del prompt.options["sort"]
        for card in view.hands[seat]:
            if view.faces[card] not in WILDS and not self.match.refusal(seat, Peek(card)):
                prompt.options[f"turn:{card}"] = Option(f"turn:{card}", tr("See the back"), seat, Peek(card))
        return prompt

    def fill(self, page: Page, seat: int, prompt: Prompt, now: float) -> None:
        view, deck, options = self.match.view(seat), self.match.deck, prompt.options
        page.score = trn("{count} card", "{count} cards", len(view.hands[seat]))
        page.cards = [self._card(view, card, prompt) for card in view.sorted_hands[seat]]
        if naming := prompt.blanks.get("name"):
            names = [(place, deck.name_of(place)) for place in deck.by_name(self.match.places)]
            page.fields.append(Field(naming.id, naming.label, "list", names))
        page.buttons = [
            button(options[name], look)
            for name, look in _LOOKS.items()
            if name in options and not options[name].refusal
        ]
        if naming or any(not option.refusal for option in prompt.of_form(Form.CARD)):
            page.tone = "turn"
            if view.phase is not Phase.REWARD:
                page.headline = tr("Your turn")
        page.buttons.append(button(options[f"question:{seat}"], "alarm"))

    def _card(self, view: WorldWiseView, card: int, prompt: Prompt) -> Card:
        face, option = view.faces[card], prompt.options[f"card:{card}"]
        shown = Card(option.label, self._face(face, "playing"), button(option, "main"))
        shown.play.label = (
            trc("give up a card, as a reward", "Discard")
            if view.phase is Phase.REWARD
            else trc("play a card", "Play")
        )
        shown.lit = card == view.drawn or card in view.lit_by_hint | view.fitting
        # A back is sent only once it has been asked for, as a card that was read proves no knowledge.
        if (turn := prompt.options.get(f"turn:{card}")) and (view.seat, face) in self.match.looked_up:
            shown.back = self._face(face, "reference")
        elif turn:
            shown.turn = button(turn)
        return shown

    def _face(self, face: str, side: Side) -> str:
        return self.pictures.order(
            (face, side), partial(card_image, self.match.deck, face, side, _WIDTHS[side])
        ).address
