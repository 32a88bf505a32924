"""Where everything lies on the WorldWise table."""

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.sprites import Pose
from worldwise_wonders.ui.widgets.layout import Space, centred, rows

PILE_CARDS_SHOWN = 3
LIFT = 22

_SEATS_WIDTH, _SEAT_HEIGHT, _SIDE_WIDTH, _SIDE_BESIDE_MAP = 268, 116, 316, 356
_GOAL_HEIGHT, _NARROW_GOAL_HEIGHT = 112, 128
_CARD_GAP, _NARROWEST_CARD = 4, 108
_OVERLAPPING_CARD = 138  # So that 25 cards leave each band in sight.
_PEEP = 0.19  # The share of a card's width that its band takes.


class TableLayout:
    """The seats are on the left. The middle has the map, or else the draw deck and the pile."""

    def __init__(self, area: FRect, players: int, *, with_map: bool) -> None:
        self.area = area
        space = Space(centred(area.center, min(area.w, 1560) - 2 * theme.MARGIN, min(area.h - 24, 860)))
        self._hand_width = min(190, space.rest.h * (0.195 if with_map else 0.225))
        self.hand = space.bottom(self._hand_width * theme.CARD_ASPECT + 4, LIFT + 4)
        self.prompt = space.bottom(62, 10)
        self.upper = space.rest.copy()
        left = Space(space.left(_SEATS_WIDTH, 12))
        self.seats = rows(left.top(min(left.rest.h, players * (_SEAT_HEIGHT + 6) - 6)), players, 6)
        side = Space(space.right(_SIDE_BESIDE_MAP if with_map else _SIDE_WIDTH, 12))
        self.buttons = side.top(40)
        self.under_buttons = side.rest.copy()
        self.goal = (
            left.top(_NARROW_GOAL_HEIGHT) if left.rest.h >= _NARROW_GOAL_HEIGHT else side.top(_GOAL_HEIGHT)
        )
        self.map_note = space.bottom(18 * with_map, 0).move(0, 3)
        self.map = space.rest.inflate(-4, -4) if with_map else None
        self.log = side.rest
        piles = side.rest if with_map else space.rest.inflate(-12, 0)
        if self.map:
            self.log = Space(self.map.inflate(-16, -16)).right(_SIDE_WIDTH)
        deck_share, peeping = 0.62, _PEEP * (PILE_CARDS_SHOWN - 1)
        width = min((piles.w - 20) / (1 + deck_share + peeping), (piles.h - 8) / theme.CARD_ASPECT)
        row = Space(centred(piles.center, width * (1 + deck_share + peeping) + 14, piles.h))
        self.deck = _card(row.left(width * deck_share).center, width * deck_share)
        self.pile = _card(row.right(width).center, width)

    def card_rect(self, pose: Pose) -> FRect:
        return _card((pose.x, pose.y), pose.width)

    def in_deck(self) -> Pose:
        return Pose(*self.deck.center, self.deck.w, face_up=0)

    def at_seat(self, seat: int, face_up: float) -> Pose:
        rect = self.seats[seat]
        return Pose(rect.right - 26, rect.y + 26, 28, face_up)

    def in_pile(self, depth: int) -> Pose:
        """Earlier cards peep out to the left, where their names are."""
        depth = min(depth, PILE_CARDS_SHOWN - 1)
        return Pose(self.pile.centerx - depth * self.pile.w * _PEEP, self.pile.centery, self.pile.w)

    def hand_card_width(self, count: int) -> float:
        """Cards shrink a little rather than overlap."""
        whole = min(self._hand_width, self.hand.w / max(1, count) - _CARD_GAP)
        return whole if whole >= _NARROWEST_CARD else min(self._hand_width, _OVERLAPPING_CARD)

    def overlaps(self, count: int) -> bool:
        return count * self.hand_card_width(count) > self.hand.w

    def in_hand(self, count: int, opened: int | None = None) -> list[Pose]:
        """The others make room for the card at `opened`, so that it shows whole and hides no name."""
        width = self.hand_card_width(count)
        steps = [width + _CARD_GAP] * (count - 1)
        if self.overlaps(count):
            whole = [opened] if opened is not None and opened < count - 1 else []
            step = (self.hand.w - width - len(whole) * steps[0]) / (count - 1 - len(whole))
            steps = [steps[0] if index in whole else step for index in range(count - 1)]
        left = self.hand.centerx - sum(steps) / 2
        return [Pose(left + sum(steps[:index]), self.hand.centery, width) for index in range(count)]

    def below_window(self, pose: Pose) -> Pose:
        return Pose(pose.x, self.area.bottom + pose.width, pose.width)


def _card(centre: tuple[float, float], width: float) -> FRect:
    return centred(centre, width, width * theme.CARD_ASPECT)
