"""The window's side of playing by phone. Nothing listens, and no web library is loaded, until `open`."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame

from worldwise_wonders.errors import UserError
from worldwise_wonders.ui.drawing.picture_loader import WAKE_UP
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.matches.match import AnyMatch
    from worldwise_wonders.phones.exchange import Exchange
    from worldwise_wonders.phones.handsets.handset import Handset
    from worldwise_wonders.phones.pictures import Pictures
    from worldwise_wonders.phones.room import Member, Room
    from worldwise_wonders.storage.records.room import RoomRecord


@dataclass(frozen=True)
class Listening:
    """Where a room is to listen, if the host has said so. `announce` is given its address once it does."""

    host: str | None = None
    port: int | None = None
    announce: Callable[[str], object] = lambda _: None


class Phones:
    def __init__(
        self,
        notices: Notices,
        autosave: Autosave,
        handset_for: Callable[[AnyMatch, Pictures], Handset[AnyMatch]],
        show_room: Callable[[], object],
    ) -> None:
        self._show_room = show_room
        self._notices, self._autosave, self._handset_for = notices, autosave, handset_for
        self.listening = Listening()
        self.exchange: Exchange | None = None
        self.address = ""  # The one of the computer's addresses that the screen shows.
        self._is_woken = threading.Event()
        self._knocks: set[Member] = set()  # Those of which the host knows.

    @property
    def room(self) -> Room | None:
        return self.exchange.room if self.exchange else None

    @property
    def names(self) -> list[str]:
        """Of the phones that are to play, in the order in which they came."""
        return [member.name for member in self.exchange.room.players] if self.exchange else []

    @property
    def are_ready(self) -> bool:
        """Whether they can show what they are asked."""
        return not (self.exchange and self.exchange.handset) or self.exchange.handset.is_ready

    @property
    def answer_at_any_time(self) -> bool:
        """Whether their moves need not wait for the big screen, as in a quiz."""
        return bool(self.exchange and self.exchange.handset and not self.exchange.handset.pauses)

    @property
    def link(self) -> str:
        assert self.exchange
        return f"http://{self.address}:{self.exchange.port}/{self.exchange.room.code}"

    def addresses(self) -> list[str]:
        """Those at which the room can be reached. Empty if the computer is on no network."""
        from worldwise_wonders.phones.addresses import EVERYWHERE, own_addresses

        assert self.exchange
        return own_addresses() if self.exchange.host == EVERYWHERE else [self.exchange.host]

    def open(self, saved: RoomRecord | None = None) -> None:
        """Raises `UserError` if nothing can listen there."""
        from worldwise_wonders.phones.addresses import EVERYWHERE, USUAL_PORT
        from worldwise_wonders.phones.exchange import Exchange

        if self.exchange is None:
            wish = self.listening
            host, port = (saved.host, saved.port) if saved else (EVERYWHERE, USUAL_PORT)
            self.exchange = Exchange(
                wish.host or host, port if wish.port is None else wish.port, self._wake, saved
            )
            self.address = next(iter(self.addresses()), "127.0.0.1")
            wish.announce(self.link)

    def reopen(self, saved: RoomRecord | None) -> None:
        """For a game whose room was open when its window ended."""
        if saved is None or self.exchange:
            return
        try:
            self.open(saved)
        except UserError as error:
            self._notices.repeat(str(error))
            return
        if self.exchange and self.exchange.port == saved.port:
            self._notices.repeat(tr("The room is open again, and phones find their seats by themselves."))
        else:
            self._notices.repeat(
                tr("The room has a new address. Open the menu and choose Phones to show it.")
            )

    def forget_room(self) -> None:
        """So that the game, when it goes on, opens no room unasked."""
        if (match := self._autosave.match) and match.room:
            match.room = None
            match.save()

    def close(self, *, for_good: bool) -> None:
        if self.exchange:
            if for_good:
                self.forget_room()
            self.exchange.close(for_good=for_good)
            self.exchange = None
            self._is_woken.clear()  # Or the next room could not wake the window.
            self._notices.set_problem(self, None)

    def hear(self, now: float, *, at_title: bool) -> None:
        """Phones keep the result of a game until the next one, or the title screen."""
        if (exchange := self.exchange) is None:
            return
        self._is_woken.clear()
        match, shown = self._autosave.match, exchange.room.match
        if match is not shown and (match or at_title or (shown and shown.winners is None)):
            exchange.show(self._handset_for(match, exchange.pictures) if match else None)
        exchange.hear(now, lambda name: self._autosave.profiles.profile_set.named(name) is not None)
        self._tell_of_knocks(exchange.room)
        exchange.room.watched = False

    def play(self, *, welcome: bool) -> bool:
        """Says whether the game has changed."""
        return self.exchange is not None and self.exchange.play(covered=self._is_covered(welcome))

    def tell(self, now: float, *, welcome: bool) -> bool:
        """Says whether another frame is needed."""
        return self.exchange is not None and self.exchange.tell(now, covered=self._is_covered(welcome))

    def send(self) -> None:
        if self.exchange:
            self.exchange.send()

    def _is_covered(self, welcome: bool) -> bool:
        handset = self.exchange.handset if self.exchange else None
        return bool(handset and handset.match is self._autosave.match and not welcome)

    def _tell_of_knocks(self, room: Room) -> None:
        """Without the name, which the host has yet to approve of."""
        knocks = set(room.knocking)
        if room.watched or not knocks:
            self._notices.set_problem(self, None)
        elif knocks - self._knocks:
            self._notices.offer(text := tr("A phone asks to be let in."), tr("Who is it?"), self._show_room)
            self._notices.set_problem(self, text)
        self._knocks = knocks

    def _wake(self) -> None:
        if self.exchange and not self._is_woken.is_set():
            self._is_woken.set()
            pygame.event.post(pygame.Event(WAKE_UP))
