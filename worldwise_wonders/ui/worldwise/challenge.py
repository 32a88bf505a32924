"""The high point: the questioned card turns over, and a map shows the border or the gap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Surface

from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.findings import do_not_touch, do_touch, reason
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.events import Drew, Questioned
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Tween
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shared.reason_strip import reason_height, reason_strip
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import Space, centred, fitted
from worldwise_wonders.ui.worldwise.table_moods import moods_after
from worldwise_wonders.words import tr, trn

_SUSPENSE_SECONDS, _LINGER_SECONDS, _READING_SECONDS = 1.3, 4, 7
_FACE = 88


@dataclass
class _Map:
    picture: Surface
    glow: Surface
    glow_at: tuple[int, int]
    gap_km: float | None


class Challenge(Scene):
    is_dialog = True

    def __init__(
        self,
        table: GameTable[WorldWiseMatch],
        computer_speed: float,
        events: Sequence[object],
        interrupted: int | None,
    ) -> None:
        """`interrupted` is the seat that was about to play on, and whose move was not made."""
        screen, match = table.screen, table.match
        super().__init__(screen)
        self._table, self._interrupted = table, interrupted
        assert isinstance(events[0], Questioned)
        self.event = events[0]
        self._is_miss = self.event.was_bluff and match.seats[self.event.player].is_child
        self._penalty = sum(len(event.cards) for event in events if isinstance(event, Drew))
        self._speed, self._match, self._view = computer_speed, match, match.view(SCREEN)
        self._art = CardArt(screen, match.deck)
        self._face = self._view.faces[self.event.card]
        self._reason = reason(match.deck, self._face, self.event.on, fits=not self.event.was_bluff)
        self._has_back = False
        self._suspense = screen.clock.pause(_SUSPENSE_SECONDS)
        self._linger: Tween | None = None
        screen.sounds.play("question")
        self._map: _Map | None = None
        self._flip: Tween | None = None
        self._glow: Tween | None = None
        self._skips = screen.clock.skips

    @property
    def decided(self) -> bool:
        return self._flip is not None and self._flip.done

    @property
    def _is_being_asked(self) -> bool:
        """The verdict waits for the voice to put the question, unless the players hurry it."""
        return self.screen.voice.speaking and self._skips == self.screen.clock.skips

    @property
    def _is_attended(self) -> bool:
        """Whether anyone plays at the screen, and can click on."""
        return not self._match.phones.seats.issuperset(self._match.humans)

    def speech(self) -> str:
        if self.decided:
            lines = self._outcome(), self.finding(), self._reason, self._consequence(), self._reward()
            return "\n".join(filter(None, lines))
        return f"{self._who_asks()}\n{' '.join(self._doubt().splitlines())}"

    def update(self) -> None:
        is_drawn = self._map and self._has_back
        if self._flip is None and self._suspense.done and is_drawn and not self._is_being_asked:
            self._flip = self.screen.clock.tween(theme.SLOW)
            self._glow = self.screen.clock.tween(theme.SLOW, delay=theme.SLOW)
        if self.decided and self._linger is None:
            self.screen.sounds.play("card" if self._is_miss else "wrong" if self.event.was_bluff else "right")
            for seat, mood in moods_after(self.event, self._view, self._match.seats).items():
                self._table.react(seat, mood)
            seconds = _READING_SECONDS if self._match.humans else _LINGER_SECONDS / self._speed
            self._linger = self.screen.clock.pause(0 if self._is_attended else seconds)
        is_told = not (self._match.humans and self.screen.voice.speaking)
        if self._linger and self._linger.done and is_told and not self._is_attended:
            self.nav.pop()

    def back(self) -> None:
        if self.decided:
            self.nav.pop()
        else:
            self.screen.clock.skip()

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield panel
        card = space.left(min(space.rest.h / theme.CARD_ASPECT, 470), 28)
        card = fitted(card, theme.CARD_ASPECT)
        turned = self._flip.share if self._flip else 0
        yield Drawing(card, lambda *_: self._art.draw_turning(self._face, card, turned))
        head, foot = space.top(96, 10), Space(space.bottom(80, 10))
        self._has_back = self._art.surface(self._face, "reference", card.w) is not None
        # Until the verdict, nothing may show that there is a reason to give.
        whole = space.rest.copy()
        why = (
            space.top(reason_height(self.screen.painter, self._reason, whole.w), 8) if self._reason else None
        )
        self._order_map(space.rest)
        yield repeat_button(self.screen, centred(foot.right(46, 0).center, 46, 46))
        foot.right(12, 0)
        yield Drawing(space.rest, partial(self._draw_map, space.rest if self._flip else whole))
        yield from self._verdict(Space(head)) if self.decided else self._accusation(Space(head), whole)
        if why and self.decided:
            yield from reason_strip(why, self._reason)
        text = tr("Continue") if self.decided else tr("Show me")
        yield Button(
            foot.right(170, 16).inflate(0, -22),
            text,
            theme.PRIMARY,
            key="continue",
            shortcut=pygame.K_RETURN,
            on_click=self.back,
        )
        if self.decided:
            yield Label(foot.rest, f"{self._consequence()}\n{self._reward()}", theme.BODY, wrap=True)

    def _accusation(self, head: Space, body: FRect) -> Iterator[Widget]:
        yield from self._faces(head)
        yield Label(
            head.top(56, 0), tr("“I question that!”"), theme.TITLE.coloured(theme.BRASS_LIGHT), "right"
        )
        yield Label(head.rest, self._who_asks(), theme.LEAD, "right", wrap=True)
        if self._flip is None:
            yield Label(body.inflate(-60, -60), self._doubt(), theme.TITLE, "centre", wrap=True)

    def _verdict(self, head: Space) -> Iterator[Widget]:
        player, questioner = self._faces(head)
        yield from (player, questioner)
        bluff, colour = self.event.was_bluff, theme.BRASS_LIGHT
        if not self._is_miss:
            badge = centred((player.rect.right - 10, player.rect.bottom - 12), 32, 32)
            yield Panel(badge, theme.WRONG if bluff else theme.RIGHT, theme.IVORY, 16)
            yield Label(badge, "✗" if bluff else "✓", theme.STRONG, "centre")
            colour = theme.WRONG_LIGHT if bluff else theme.RIGHT_LIGHT
        yield Label(head.top(50, 0), self._outcome(), theme.TITLE.coloured(colour))
        yield Label(head.rest, self.finding(), theme.BODY, wrap=True)

    def _faces(self, head: Space) -> tuple[Widget, Widget]:
        """The player, beside their card, and the questioner across from them."""
        return (
            self._table.portrait(centred(head.left(_FACE, 16).center, _FACE, _FACE), self.event.player),
            self._table.portrait(centred(head.right(_FACE, 12).center, _FACE, _FACE), self.event.questioner),
        )

    def _who_asks(self) -> str:
        seats = self._match.seats
        name, player = seats[self.event.questioner].shown_name, seats[self.event.player]
        if self._interrupted is not None:
            return tr(
                "{name} speaks up before {next} plays on.",
                name=name,
                next=seats[self._interrupted].shown_name,
            )
        if player.is_child:
            return tr("{name} wants to check {player}’s card.", name=name, player=player.shown_name)
        return tr("{name} doubts {player}.", name=name, player=player.shown_name)

    def _doubt(self) -> str:
        name = self._match.deck.in_sentence
        return tr("Does {card:the}\ntouch {place:the}?", card=name(self._face), place=name(self.event.on))

    def _outcome(self) -> str:
        name = self._match.seats[self.event.player].shown_name
        if self._is_miss:
            return tr("Good try, {name}!", name=name)
        if self.event.was_bluff:
            return tr("{name} is caught bluffing!", name=name)
        return tr("It fits! {name} was right.", name=name)

    def finding(self) -> str:
        deck, on = self._match.deck, self.event.on
        if self.event.was_bluff:
            return do_not_touch(deck, self._face, on, self._map.gap_km if self._map else None)
        return do_touch(deck, self._face, on)

    def _reward(self) -> str:
        event = self.event
        name = self._match.seats[event.questioner if event.was_bluff else event.player].shown_name
        if self._view.outcome:
            return tr("{name} has no cards left, and wins.", name=name)
        if self._view.deck_size:
            return tr("{name} may put one card under the deck.", name=name)
        return tr("{name} may put one card out of the game.", name=name)

    def _consequence(self) -> str:
        event, cards = self.event, self._penalty
        name = self._match.seats[event.player if event.was_bluff else event.questioner].shown_name
        if not cards:
            return tr("{name} takes it back.", name=name) if event.was_bluff else tr("The card stays.")
        if event.was_bluff:
            return trn(
                "{name} takes it back and draws {count} card.",
                "{name} takes it back and draws {count} cards.",
                cards,
                name=name,
            )
        return trn(
            "The card stays, and {name} draws {count} card.",
            "The card stays, and {name} draws {count} cards.",
            cards,
            name=name,
        )

    def _order_map(self, rect: FRect) -> None:
        deck, face, on, size = (
            self._match.deck,
            self._face,
            self.event.on,
            self.screen.painter.px_size(rect.size),
        )

        def draw() -> _Map:
            from worldwise_wonders.art.decks.verdict_map import render_verdict

            verdict = render_verdict(deck, face, on, size, self._match.rules.wide_seas)
            lit = verdict.glow.getbbox() or (0, 0, 1, 1)
            return _Map(
                to_surface(verdict.image.convert("RGB")),
                to_surface(verdict.glow.crop(lit)),
                lit[:2],
                verdict.gap_km,
            )

        self._map = self.screen.pictures.get((self, "map"), size, draw, 2 * size[0] * size[1])

    def _draw_map(self, rect: FRect, painter: Painter, look: Look) -> None:
        if self._map and self._flip and self._glow:
            painter.picture(self._map.picture, rect, self._flip.eased)
            x, y = self._map.glow_at
            at = rect.x + x / painter.scale, rect.y + y / painter.scale
            painter.blit(self._map.glow, at, "topleft", self._glow.eased)
        painter.border(rect)
