"""Who is in the room, and which seat each has. A phone has the seat that bears its name."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from worldwise_wonders.art.text.fonts import undrawable
from worldwise_wonders.content.user_text import LONGEST_NAME, folded
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.on_phones import OnPhones
from worldwise_wonders.phones.limits import MOST_MEMBERS, MOST_PLAYERS, WRONG_CODES, Allowance
from worldwise_wonders.phones.messages import Goodbye, Hello
from worldwise_wonders.storage.records.room import MemberRecord, RoomRecord

# With no vowels, a code spells no word and has nothing to take for a figure.
_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 5
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


class Standing(StrEnum):
    PLAYING = "playing"
    KNOCKING = "knocking"  # It waits for the host to let it in.
    AT_SCREEN = "at_screen"  # The host has taken its seat over.
    REMOVED = "removed"


@dataclass(eq=False)
class Member:
    key: str
    name: str
    standing: Standing
    is_online: bool = False


def plain_name(typed: str) -> str:
    """Without emoji that cannot be drawn, or what cannot be seen and could pass one player off as another."""
    # Not a message: categories of Unicode.
    hidden = "Cc", "Cf", "Co", "Cs"
    kept = (
        char
        for char in unicodedata.normalize("NFC", typed)
        if char.isspace()
        or char in _JOINERS
        or not (unicodedata.category(char) in hidden or char in _BLANK_LETTERS)
    )
    drawn = (char for char in kept if not (unicodedata.category(char)[0] == "S" and undrawable(char)))
    name = " ".join("".join(drawn).split()).strip(_JOINERS + " ")
    return name if any(unicodedata.category(char)[0] in "LNPS" for char in name) else ""


class Room:
    """`changes` counts all that has happened to it. While it is `watched`, the host has it on the screen."""

    def __init__(self, saved: RoomRecord | None = None) -> None:
        self.code = saved.code if saved else "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        kept = saved.members[:MOST_MEMBERS] if saved else ()
        self.members = [Member(it.key, it.name, Standing(it.standing)) for it in kept]
        self.match: AnyMatch | None = None
        self.watched = False
        self.changes = 0
        self._seats: dict[str, int] = {}
        self._guesses = Allowance(WRONG_CODES)

    @property
    def players(self) -> list[Member]:
        return self.standing(Standing.PLAYING)

    @property
    def knocking(self) -> list[Member]:
        return [member for member in self.standing(Standing.KNOCKING) if member.is_online]

    def standing(self, *standings: Standing) -> list[Member]:
        return [member for member in self.members if member.standing in standings]

    def record(self, host: str, port: int) -> RoomRecord:
        members = (MemberRecord(it.key, it.name, it.standing.value) for it in self.members)
        return RoomRecord(self.code, host, port, tuple(members))

    def follow(self, match: AnyMatch | None) -> None:
        """Call it when the match, or its seats, have changed."""
        self.match, seats = match, match.seats if match else ()
        self._seats = {folded(seat.name): index for index, seat in enumerate(seats)}
        for member in () if match else self.standing(Standing.AT_SCREEN):
            member.standing = Standing.PLAYING
        self.changes += 1

    def seat_of(self, member: Member) -> int | None:
        """The seat that bears its name, whether or not it may play there."""
        return self._seats.get(folded(member.name))

    def on_phones(self) -> OnPhones:
        def seats(members: list[Member]) -> frozenset[int]:
            return frozenset(seat for it in members if (seat := self.seat_of(it)) is not None)

        in_use = seats(self.standing(Standing.PLAYING, Standing.AT_SCREEN))
        away = [member for member in self.players if not member.is_online]
        return OnPhones(seats(self.players), seats(away), seats(self.standing(Standing.REMOVED)) - in_use)

    def enter(self, hello: Hello, address: str, now: float) -> Member | Goodbye:
        key = hashlib.sha256(hello.token.encode()).hexdigest()
        if known := next((it for it in self.members if it.key == key), None):
            return known
        if hello.code is None:
            return Goodbye.STRANGER
        if not self._guesses.has_some(now, address):
            return Goodbye.GUESSING
        if not secrets.compare_digest("".join(hello.code.split()).upper().encode(), self.code.encode()):
            self._guesses.spend(now, address)
            return Goodbye.WRONG_CODE
        member = Member(key, plain_name(hello.name), Standing.PLAYING)
        if why := self._why_not(member):
            return why
        if self._must_knock(member):
            member.standing = Standing.KNOCKING
        self.members.append(member)
        self.changes += 1
        return member

    def leave(self, member: Member) -> None:
        """One who was removed leaves a stand-in, so that their seat stays out and they must knock."""
        self.forget(member)
        if member.standing is Standing.REMOVED:
            self.members.append(Member(secrets.token_hex(32), member.name, Standing.REMOVED))

    def forget(self, member: Member) -> None:
        self.members = [it for it in self.members if it is not member]
        self.changes += 1

    def set_online(self, member: Member, is_online: bool) -> None:
        self.changes += member.is_online != is_online
        member.is_online = is_online

    def why_not_in(self, member: Member) -> Goodbye | None:
        rivals = [it for it in self._namesakes(member) if it.standing is not Standing.REMOVED]
        if any(it.is_online for it in rivals):
            return Goodbye.NAME_TAKEN
        seated = self.standing(Standing.PLAYING, Standing.AT_SCREEN)
        return Goodbye.FULL if len({folded(it.name) for it in (*seated, member)}) > MOST_PLAYERS else None

    def let_in(self, member: Member, name: str | None = None) -> None:
        """Under that `name`, if one is given. Any other phone that had the name is out of the room."""
        if member not in self.members:  # It has left while the host was choosing.
            return
        member.name = name or member.name
        for other in self._namesakes(member):
            self.members.remove(other)
        self.set_standing(member, Standing.PLAYING)

    def remove(self, member: Member) -> None:
        """One who only knocks, or who has gone between games, is simply forgotten."""
        if member.standing is Standing.KNOCKING or not (member.is_online or self.match):
            self.forget(member)
        else:
            self.set_standing(member, Standing.REMOVED)

    def set_standing(self, member: Member, standing: Standing) -> None:
        member.standing = standing
        self.changes += 1

    def _namesakes(self, member: Member) -> list[Member]:
        name = folded(member.name)
        return [it for it in self.members if it is not member and folded(it.name) == name]

    def _why_not(self, newcomer: Member) -> Goodbye | None:
        seat = self.seat_of(newcomer)
        if not newcomer.name:
            return Goodbye.NO_NAME
        if len(newcomer.name) > LONGEST_NAME and seat is None:
            return Goodbye.LONG_NAME
        # On the command line, that word asks for a computer player.
        if folded(newcomer.name).partition(":")[0].strip() == "computer":
            return Goodbye.NAME_TAKEN
        if why := self.why_not_in(newcomer):
            return why
        if len(self.members) >= MOST_MEMBERS:
            gone = [it for it in self.standing(Standing.KNOCKING, Standing.REMOVED) if not it.is_online]
            if not gone:
                return Goodbye.FULL
            self.forget(gone[0])
        return None

    def _must_knock(self, newcomer: Member) -> bool:
        """A name alone takes nobody's seat. And one who was removed must not come back under another."""
        if self._namesakes(newcomer) or self.standing(Standing.REMOVED):
            return True
        is_under_way = self.match is not None and self.match.winners is None
        return is_under_way and self.seat_of(newcomer) is not None and not self.watched
