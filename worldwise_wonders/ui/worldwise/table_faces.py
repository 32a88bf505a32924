"""The order in which a game's faces are drawn: the top card and the hand first, and the rest behind play."""

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_faces import Face, missing_faces
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.worldwise.table_hand import TableHand
from worldwise_wonders.ui.worldwise.table_layout import TableLayout


def order_faces(art: CardArt, view: WorldWiseView, layout: TableLayout, hand: TableHand) -> None:
    """Also so that the next hand slides in whole, and a lifted card is sharp when it lands."""
    for card in (view.pile[-1], hand.lifted):
        if card is not None:
            art.surface(view.faces[card], "playing", layout.pile.w)
    for seat in (view.actor, (view.actor + 1) % len(view.hands)):
        cards = view.sorted_hands[seat]
        width, tucked = layout.hand_card_width(len(cards)), hand.tucked(view, layout, seat)
        for card in cards:
            art.surface(
                view.faces[card],
                "playing",
                width,
                tucked=card in tucked,
                when="now" if seat == view.actor else "ahead",
            )
    art.surface(WILD, "back", layout.deck.w)


class TableFaces:
    """Has a child process draw the faces that are in no cache yet."""

    def __init__(self, table: Scene, deck: Deck) -> None:
        self._table, self._deck = table, deck
        self._begun = False

    def update(self, view: WorldWiseView) -> None:
        """Begins once all that is on the screen has been drawn, and ends when the table is left."""
        pictures = self._table.screen.pictures
        if self._begun or pictures.busy:
            return
        self._begun = True
        if faces := faces_to_draw(self._deck, view):
            from worldwise_wonders.art.decks.face_worker import FaceWorker

            pictures.on_drop(self._table, FaceWorker(self._deck, faces).stop)


def faces_to_draw(deck: Deck, view: WorldWiseView) -> list[Face]:
    """Those in play that are missing. Playing sides come first, and of each side those in the hands."""
    hands = view.hands[view.actor :] + view.hands[: view.actor]
    held = [view.faces[card] for hand in hands for card in hand]
    rank = {face: index for index, face in enumerate(dict.fromkeys([*held, *view.faces]))}
    missing = (face for face in missing_faces(deck) if face[0] in rank)
    return sorted(missing, key=lambda face: (face[1] == "reference", rank[face[0]]))
