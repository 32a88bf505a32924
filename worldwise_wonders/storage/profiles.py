"""The players known at this table: their settings, their wins, and what they know. All in one file."""

import os
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct, field, structs

from worldwise_wonders.content import formats
from worldwise_wonders.errors import UserError
from worldwise_wonders.held_files import patiently
from worldwise_wonders.paths import user_home
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.storage.records.seats import AidsRecord, ColourCode
from worldwise_wonders.storage.table import PlayerColour
from worldwise_wonders.storage.times import EARLIEST, believable
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.content.questions.packs import Pack

BUILT_IN_PACK = ""
_SHARE_OF_CARDS_KEPT = 0.75  # By a pack that was moved, of those met in it.
_STABILITY = 0.001, 1e6  # In days. The least is that of FSRS.

Grasp = Literal["missed", "likely", "known"]
_Moment = Annotated[datetime, Meta(tz=True)]
_Count = Annotated[int, Meta(ge=0)]


class Border(Struct, frozen=True, tag="border"):
    """Whether two places touch. They need not."""

    deck: str
    a: str
    b: str

    @classmethod
    def between(cls, deck: str, one: str, other: str) -> "Border":
        return cls(deck, *sorted((one, other)))


class CardQuestion(Struct, frozen=True, tag="question"):
    """`pack` is where a user's own pack was last played from, or `BUILT_IN_PACK`. A joker is number 0."""

    pack: str
    card: str
    number: Annotated[int, Meta(ge=0, le=3)]


Fact = Border | CardQuestion


class Schedule(Struct, frozen=True):
    """What FSRS keeps of one fact."""

    state: Literal["Learning", "Review", "Relearning"]
    stability: Annotated[float, Meta(gt=0)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    reviewed: _Moment
    due: _Moment

    def __post_init__(self) -> None:
        """Absurd figures would overflow FSRS, or put a fact off for ever. It is due now instead."""
        times = self.reviewed.timestamp(), self.due.timestamp()
        if not (all(map(believable, times)) and _STABILITY[0] <= self.stability <= _STABILITY[1]):
            long_ago = datetime.fromtimestamp(EARLIEST, UTC)
            for name, value in (("reviewed", long_ago), ("due", long_ago), ("stability", _STABILITY[0])):
                structs.force_setattr(self, name, value)


class Memory(Struct, omit_defaults=True):
    """Only a fact that has been missed at some time has a schedule."""

    fact: Fact
    grasp: Grasp
    schedule: Schedule | None = None


class Display(Struct, frozen=True, omit_defaults=True):
    """None leaves a setting as the table has it."""

    larger_text: bool | None = None
    reduced_motion: bool | None = None
    animation_speed: Annotated[float, Meta(ge=0.25, le=8)] | None = None

    def chosen(self) -> dict[str, Any]:
        return {name: value for name, value in structs.asdict(self).items() if value is not None}


def shared_display(displays: Iterable[Display]) -> dict[str, Any]:
    """The settings for one screen. Where players differ, the gentler choice holds."""
    wishes = [display.chosen() for display in displays]
    gentler = {"larger_text": max, "reduced_motion": max, "animation_speed": min}
    return {
        name: choose(values)
        for name, choose in gentler.items()
        if (values := [wish[name] for wish in wishes if name in wish])
    }


class Tally(Struct):
    games: _Count = 0
    wins: _Count = 0


class Profile(Struct):
    """`tallies` go by game, and `met` lists the cards seen answered, by pack."""

    name: str
    colour: ColourCode
    stored_aids: AidsRecord = field(default=AidsRecord(), name="aids")
    display: Display = field(default_factory=Display)
    tallies: dict[str, Tally] = field(default_factory=dict)
    met: dict[str, set[str]] = field(default_factory=dict)
    memories: list[Memory] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.stored_aids.restored()  # Aids that the game does not allow make the file damaged.

    @property
    def aids(self) -> Aids:
        return self.stored_aids.restored()

    @aids.setter
    def aids(self, aids: Aids) -> None:
        self.stored_aids = AidsRecord.of(aids)


class Ledger(Struct):
    """What has been taken from one match. `players` names each seat's profile: "" once it is deleted."""

    players: dict[int, str] = field(default_factory=dict)
    marks: set[str] = field(default_factory=set)
    finished: bool = False


class ProfileSet(Struct):
    """`met` counts the games in which each card of each pack has come up here."""

    format: int = formats.PROFILES.version
    profiles: list[Profile] = field(default_factory=list)
    met: dict[str, dict[str, _Count]] = field(default_factory=dict)
    matches: dict[str, Ledger] = field(default_factory=dict)

    def named(self, name: str) -> Profile | None:
        wanted = folded(name)
        return next((profile for profile in self.profiles if folded(profile.name) == wanted), None)

    def existing(self, name: str) -> Profile:
        if (profile := self.named(name)) is None:
            raise UserError(
                tr("The profile of {name} has been renamed or deleted in another window.", name=name)
            )
        return profile

    def name_problem(self, name: str, owner: str = "") -> str | None:
        """`owner` is the present name of the profile that is being renamed."""
        if not name.strip():
            return tr("Type a name first.")
        other = self.named(name)
        if other and other.name != owner:
            return tr("There is a profile called {name} already.", name=other.name)
        return None

    def add(self, name: str, colour: PlayerColour) -> Profile:
        if problem := self.name_problem(name):
            raise UserError(problem)
        self.profiles.append(Profile(name.strip(), colour))
        return self.profiles[-1]

    def rename(self, old: str, new: str) -> None:
        profile = self.existing(old)
        if problem := self.name_problem(new, profile.name):
            raise UserError(problem)
        self._reseat(profile.name, new.strip())
        profile.name = new.strip()

    def delete(self, name: str) -> None:
        if profile := self.named(name):
            self.profiles.remove(profile)
            self._reseat(profile.name, "")

    def former_keys(self, pack: "Pack") -> list[str]:
        """Where this pack used to be, most played first, if it has yet to inherit what was met there.

        Being gone proves little, as a stick may be unplugged, and packs on famous wonders share cards' ids.
        So the pack must also have kept its name (it was moved) or its folder (it was renamed).
        """
        if pack.path is None or not _is_there(pack.path):
            return []
        own = {card for card in (*pack.cards, *pack.ancient) if pack.origin(card)}
        inherited = self.met.get(str(pack.path), {})
        keys = [
            key
            for key, met in self.met.items()
            if key != BUILT_IN_PACK
            and (Path(key).name == pack.path.name or Path(key).parent == pack.path.parent)
            and len(own & met.keys()) >= _SHARE_OF_CARDS_KEPT * len(met)
            and any(count > inherited.get(card, 0) for card, count in met.items())
            and not _is_there(key)
        ]
        return sorted(keys, key=lambda key: -sum(self.met[key].values()))

    def follow_pack(self, pack: "Pack") -> None:
        """What was learnt from a pack goes with it: as a copy, since it may be another pack."""
        new = str(pack.path)
        for old in self.former_keys(pack):
            counts = self.met.setdefault(new, {})
            counts |= {card: max(count, counts.get(card, 0)) for card, count in self.met[old].items()}
            for profile in self.profiles:
                if old in profile.met:
                    profile.met.setdefault(new, set()).update(profile.met[old])
                known = {memory.fact for memory in profile.memories}
                profile.memories += [
                    structs.replace(memory, fact=fact)
                    for memory in profile.memories
                    if isinstance(memory.fact, CardQuestion)
                    and memory.fact.pack == old
                    and (fact := structs.replace(memory.fact, pack=new)) not in known
                ]

    def _reseat(self, old: str, new: str) -> None:
        for ledger in self.matches.values():
            ledger.players = {seat: new if name == old else name for seat, name in ledger.players.items()}


def _is_there(path: str | Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises for a drive that is out of reach)


def folded(name: str) -> str:
    """Names that are alike in this form belong to one player."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def pack_key(pack: "Pack", card: str) -> str:
    """The pack under which a card is remembered."""
    return str(pack.origin(card) or BUILT_IN_PACK)


def profiles_path() -> Path:
    return user_home() / "profiles.json"


def peek_profiles(path: Path | None = None) -> ProfileSet:
    """Complains of nothing, and moves nothing. A bad file is left for `ProfileBook` to report."""
    try:
        data = patiently((path or profiles_path()).read_bytes)
        return formats.decode_json(data, ProfileSet, formats.PROFILES)
    except (OSError, formats.Unreadable):
        return ProfileSet()
