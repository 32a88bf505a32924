"""Carries the phones' moves to the referee, and its prompts back. It runs on the window's thread."""

import time
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

from msgspec.structs import replace

from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.on_phones import OnPhones
from worldwise_wonders.phones import addresses
from worldwise_wonders.phones.handsets.handset import Handset
from worldwise_wonders.phones.languages import language_for
from worldwise_wonders.phones.limits import MOST_TABS
from worldwise_wonders.phones.lines import Line
from worldwise_wonders.phones.messages import Act, Bye, Done, Goodbye, Hello, Leave, Page, ToPhone
from worldwise_wonders.phones.pictures import Pictures
from worldwise_wonders.phones.room import Member, Room, Standing
from worldwise_wonders.phones.server import Server
from worldwise_wonders.phones.waiting import waiting_page
from worldwise_wonders.storage.records.room import RoomRecord
from worldwise_wonders.words import Language, language, speaking, tr

_SECONDS_FOR_PAGES = 0.001  # In each frame, so that a new question for sixty costs no single frame much.


@dataclass(eq=False)
class _Phone:
    """A member's open tabs, and what they show. `moment` is what that was made from."""

    lines: list[Line] = field(default_factory=list)
    moment: Hashable = None
    page: Page | None = None
    has_new_tab: bool = False
    wanted: str = ""  # Its own language, if it has one.
    language: Language | None = None
    made: Hashable = None  # Its last move, which may come again if the receipt was lost.


class Exchange:
    """`wake` is called from other threads, when there is work for `hear`."""

    def __init__(self, host: str, port: int, wake: Callable[[], object], saved: RoomRecord | None) -> None:
        listener = addresses.listen(host, port)
        self.host, self.port = listener.getsockname()
        self.room, self.pictures = Room(saved), Pictures(wake)
        self.handset: Handset[AnyMatch] | None = None
        self._server = Server(listener, self.pictures.find, wake)
        self._phones: dict[Member, _Phone] = {}
        self._members: dict[Line, Member] = {}
        # The moves that wait for the table: one for each tab, and one for all of a member's closed tabs.
        self._acts: dict[Line | Member, tuple[Line, Member, Act]] = {}
        self._post: list[tuple[Line, ToPhone]] = []
        self._stale: list[Member] = []  # Those whose pages may be out of date.
        self._was_reopened = saved is not None
        self._followed = -1
        self._pulse: Hashable = None
        self._language = language()  # The big screen's.

    def show(self, handset: Handset[AnyMatch] | None) -> None:
        """The game at which the phones sit from now on, if any."""
        self.handset, self._followed = handset, -1
        self.room.follow(handset.match if handset else None)
        self.pictures.forget()
        for phone in self._phones.values():
            phone.moment = phone.page = phone.made = None

    def hear(self, now: float, has_profile: Callable[[str], bool]) -> None:
        """Take in who has come and gone. Moves wait for `play`."""
        for _ in range(len(self._server.heard)):
            line, message = self._server.heard.popleft()
            member = self._members.get(line)
            if isinstance(message, Hello):
                self._greet(line, message, now)
            elif member and isinstance(message, Act):
                self._acts[line] = line, member, message
            elif member and isinstance(message, Leave) and self._may_leave(member):
                self.room.leave(member)
            elif member and message is None:
                self._hang_up(line)
        if self._followed != self.room.changes:
            self._follow_room(has_profile)

    def play(self, *, covered: bool) -> bool:
        """Make the moves that have come. Says whether the game has changed.

        The table is `covered` while the big screen shows a move or a dialog.
        """
        if not self._acts or self._is_paused(covered):
            return False
        if self.handset is None:
            for line, member, act in self._acts.values():
                with self._speaking_to(member):
                    self._post.append((line, Done(act.number, _too_late())))
            self._acts = {}
            return False
        match, before = self.handset.match, self.handset.match.last_event
        with match.together():
            for key, (line, member, act) in list(self._acts.items()):
                with self._speaking_to(member):
                    refusal = self._play(member, act)
                if refusal is not None:
                    del self._acts[key]
                    self._post.append((line, Done(act.number, refusal)))
                if self.handset.pauses and match.last_event != before:
                    break  # The table shows each move before the next is made.
        return match.last_event != before

    def tell(self, now: float, *, covered: bool) -> bool:
        """Make the pages that have changed. Says whether there is more to do in the next frame."""
        pulse = self.handset and self.handset.pulse(), covered, self.room.changes, language()
        receipts, self._post = self._post, []
        if self._language != language():
            self._language = language()
            for phone in self._phones.values():
                phone.language = None
        if pulse != self._pulse:
            self._pulse, self._stale = pulse, [it for it, phone in self._phones.items() if phone.lines]
        # Those who have just moved come first, and their pages go before their receipts.
        for member in {self._members[line] for line, _ in receipts if line in self._members}:
            self._refresh(member, now, covered)
        until = time.perf_counter() + _SECONDS_FOR_PAGES
        while self._stale and time.perf_counter() < until:
            self._refresh(self._stale.pop(), now, covered)
        self._post += receipts
        return bool(self._stale or (self._acts and not self._is_paused(covered)))

    def send(self) -> None:
        """Call it once the frame is on the screen, as the server's thread then takes the interpreter."""
        post, self._post = self._post, []
        self._server.send(post)

    def close(self, *, for_good: bool) -> None:
        """Unless it is `for_good`, the phones keep looking for the game."""
        if for_good:
            self._server.send([(line, self._bye(it, Goodbye.CLOSED)) for line, it in self._members.items()])
        if self.handset:
            self.handset.match.phones = OnPhones()
        self._server.stop()
        self.pictures.close()

    def _greet(self, line: Line, hello: Hello, now: float) -> None:
        member = self.room.enter(hello, line.address, now)
        if isinstance(member, Goodbye):
            with speaking(language_for(hello.language)):
                self._post.append((line, Bye.of(member)))
            return
        phone = self._phones.setdefault(member, _Phone())
        self._members[line], phone.moment = member, None
        phone.lines.append(line)
        phone.has_new_tab, phone.wanted, phone.language = True, hello.language, None
        self._stale.append(member)
        if len(phone.lines) > MOST_TABS:
            self._hang_up(phone.lines[0], Goodbye.ELSEWHERE)
        self.room.set_online(member, True)

    def _hang_up(self, line: Line, why: Goodbye | None = None) -> None:
        member = self._members.pop(line)
        if waiting := self._acts.pop(line, None):
            self._acts[member] = waiting
        self._phones[member].lines.remove(line)
        self.room.set_online(member, bool(self._phones[member].lines))
        if why:
            self._post.append((line, self._bye(member, why)))

    def _bye(self, member: Member, why: Goodbye) -> Bye:
        with self._speaking_to(member):
            return Bye.of(why)

    def _speaking_to(self, member: Member) -> AbstractContextManager[None]:
        phone = self._phones[member]
        if phone.language is None:
            phone.language = language_for(phone.wanted)
        return speaking(phone.language)

    def _follow_room(self, has_profile: Callable[[str], bool]) -> None:
        room = self.room
        for member in [it for it in self._phones if it not in room.members]:
            for line in list(self._phones[member].lines):
                self._hang_up(line, Goodbye.STRANGER)
            del self._phones[member]
            self._acts.pop(member, None)
        if match := room.match:
            with match.together():
                late = [it.name for it in room.players if it.is_online and room.seat_of(it) is None]
                if [name for name in late if match.admit(name, guest=not has_profile(name))]:
                    room.follow(match)
                match.phones = room.on_phones()
                if (record := room.record(self.host, self.port)) != match.room:
                    match.room = record
                    match.save()
        self._followed = room.changes

    def _is_paused(self, covered: bool) -> bool:
        return covered and self.handset is not None and self.handset.pauses

    def _seat(self, member: Member) -> int | None:
        return self.room.seat_of(member) if member.standing is Standing.PLAYING else None

    def _may_leave(self, member: Member) -> bool:
        return member.standing is not Standing.AT_SCREEN and self._seat(member) is None

    def _play(self, member: Member, act: Act) -> str | None:
        """The refusal, which is empty for a move that was made. None if the move must wait."""
        assert self.handset
        phone, seat = self._phones[member], self._seat(member)
        if seat is None:
            return _too_late()
        if act.stamp != self.handset.stamp(seat):
            if phone.made is None and self._was_reopened:  # It may have counted before the game was killed.
                return tr("The game has moved on since then.")
            return "" if (act.stamp, act.id, act.text, act.at) == phone.made else _too_late()
        if (refusal := self.handset.play(seat, act)) == "":
            phone.made = act.stamp, act.id, act.text, act.at
        return refusal

    def _refresh(self, member: Member, now: float, covered: bool) -> None:
        phone = self._phones.get(member)
        if not (phone and phone.lines):
            return
        with self._speaking_to(member):
            if (moment := self._moment(member, covered)) == phone.moment:
                return
            phone.moment, page = moment, replace(self._page(member, now, covered), language=language())
        if page != phone.page or phone.has_new_tab:
            phone.page, phone.has_new_tab = page, False
            self._post += [(line, page) for line in phone.lines]

    def _moment(self, member: Member, covered: bool) -> Hashable:
        seat = self._seat(member)
        if seat is None or self.handset is None:
            return member.name, member.standing, language()
        return seat, covered, self._is_paused(covered) or self.handset.moment(seat), language()

    def _page(self, member: Member, now: float, covered: bool) -> Page:
        seat, last = self._seat(member), self._phones[member].page
        if seat is None or self.handset is None:
            page = waiting_page(member, has_game=self.handset is not None)
            return replace(page, may_leave=self._may_leave(member))
        if self._is_paused(covered):  # The page must not run ahead of the big screen.
            look_up = tr("Look at the big screen")
            return replace(last, wait=look_up) if last and last.portrait else Page(member.name, look_up)
        page = self.handset.page(seat, now)
        return replace(page, seconds=None) if covered else page  # Time stands still under a dialog.


def _too_late() -> str:
    return tr("That came too late: the game had moved on.")
