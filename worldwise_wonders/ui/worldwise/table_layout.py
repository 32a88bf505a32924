"""Where everything lies on the WorldWise table."""

from pygame import FRect

from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.sprites import Pose
from worldwise_wonders.ui.widgets.layout import Space, centred, columns

PILE_CARDS_SHOWN = 4

_HAND_SCALE = 0.8
_SEAT_SCALE = 0.16
_LOG_WIDTH, _SIDE_WIDTH = 316, 232


class TableLayout:
    def __init__(self, area: FRect, players: int) -> None:
        self.area = area
        space = Space(centred(area.center, min(area.w, 1560) - 2 * theme.MARGIN, area.h - 24))
        top = space.top(104, 12)
        self.seats = columns(centred(top.center, min(top.w, 250 * players), top.h), players, 10)
        # On a 4:3 screen the room between the two panels runs out before the height does.
        widest = (space.rest.w - _LOG_WIDTH - _SIDE_WIDTH - 40) / 3
        self.card_height = min(330, (space.rest.h - 124) / (1 + _HAND_SCALE), widest * theme.CARD_ASPECT)
        self.card_width = self.card_height / theme.CARD_ASPECT
        self.hand = space.bottom(self.card_height * _HAND_SCALE + 22, 4)
        self.prompt = space.bottom(62, 10)
        self.log = space.right(_LOG_WIDTH)
        self.side = space.left(_SIDE_WIDTH)
        self.middle = space.rest
        x, y = self.middle.center
        self.deck = centred((x - self.card_width * 0.98, y), self.card_width, self.card_height)
        self.pile = centred((x + self.card_width * 0.94, y), self.card_width, self.card_height)

    def card_rect(self, pose: Pose) -> FRect:
        return centred((pose.x, pose.y), self.card_width * pose.scale, self.card_height * pose.scale)

    def in_deck(self) -> Pose:
        return Pose(*self.deck.center, face_up=0)

    def at_seat(self, seat: int, face_up: float) -> Pose:
        rect = self.seats[seat]
        return Pose(rect.right - 30, rect.y + 30, _SEAT_SCALE, face_up=face_up)

    def in_pile(self, depth: int) -> Pose:
        """Earlier cards peep out to the left, where their names are."""
        depth = min(depth, PILE_CARDS_SHOWN - 1)
        return Pose(self.pile.centerx - depth * self.card_width * 0.23, self.pile.centery)

    def in_hand(self, index: int, count: int) -> Pose:
        width = self.card_width * _HAND_SCALE
        step = min(width * 0.94, (self.hand.w - width - 24) / max(1, count - 1))
        across = (index - (count - 1) / 2) * step
        reach = 2 * across / self.hand.w
        y = self.hand.centery + 2 + 12 * reach * reach
        return Pose(self.hand.centerx + across, y, _HAND_SCALE, round(-4 * reach * 2) / 2)

    def below_window(self, pose: Pose) -> Pose:
        return Pose(pose.x, self.area.bottom + self.card_height * 0.6, pose.scale, pose.angle)
