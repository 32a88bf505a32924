"""A question of a quiz, whatever it came from, and a list of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.content.decks.naming import local_title
from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.words import Message, Worded, isolated, tr

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck import Deck

YES, NO = "yes", "no"
MOST_CHOICES = 4


class Topic(Worded):
    """Q1. The first seven come from a deck."""

    FIND = "find", Message("Find it")
    NAME = "name", Message("Name it")
    CAPITALS = "capitals", Message("Capitals")
    FLAGS = "flags", Message("Flags")
    RIVERS = "rivers", Message("Rivers")
    BORDERS = "borders", Message("Borders")
    WONDERS = "wonders", Message("Wonders")
    OWN = "own", Message("Your own")
    CARD = "card", Message("Question cards")
    PRACTICE = "practice", Message("Practice")

    @property
    def is_map_drill(self) -> bool:
        """Whether it is printed as one numbered map."""
        return self in (Topic.FIND, Topic.NAME)

    def titled(self, name: str, *, of_misses: bool = False) -> str:
        """The title of a quiz on this topic. `name` is that of its deck, its list or its player."""
        if self is Topic.PRACTICE:
            title = tr("Practice for {name}", name=shown_name(name))
        else:
            title = isolated(name) if self is Topic.OWN else f"{self.text} · {isolated(local_title(name))}"
        return tr("{quiz}: the misses", quiz=title) if of_misses else title


DECK_TOPICS = tuple(Topic)[:7]


@dataclass(frozen=True, slots=True)
class Question:
    """One from a deck holds ids, which `wording` puts into words. One that was written holds its own text.

    `subject` is the id of what it is about: a place, a river, a card or a user's row.
    `answers` and `choices` are places' ids, or else names, `YES` and `NO`, or the author's words.
    `places` are those of `deck` that the answer lights up.
    `source` is the id of a card's pack or the title of a user's list, and `number` that of a card's question.
    `amount` is a number that is asked for, with its unit and how far off an answer may be.
    """

    topic: Topic
    subject: str
    answers: tuple[str, ...]
    choices: tuple[str, ...] = ()
    deck: str = ""
    places: tuple[str, ...] = ()
    text: str = ""
    title: str = ""
    clue: str = ""
    note: str = ""
    picture: Path | None = None
    seconds: int = 0
    source: str = ""
    number: int = 0
    amount: tuple[float, str, float] | None = None
    tries: int = 1

    @property
    def is_written(self) -> bool:
        return self.topic in (Topic.OWN, Topic.CARD)

    @property
    def is_whole(self) -> bool:
        """For one that was read from a file."""
        needed = 0 if self.is_written else 2 if self.topic is Topic.BORDERS else 1
        return (
            len(self.places) >= needed
            and bool(self.deck) == bool(self.places)
            and self.topic is not Topic.PRACTICE
        )

    def fits(self, deck: "Deck") -> bool:
        """Whether it can be asked on this deck, which may have been rebuilt since."""
        if not deck.places.keys() >= set(self.places):
            return False
        return self.topic is not Topic.BORDERS or (self.places[1] in deck.graph[self.places[0]]) == (
            YES in self.answers
        )

    @property
    def is_on_map(self) -> bool:
        """Whether a click on the map answers it."""
        return self.topic is Topic.FIND or (self.is_written and bool(self.places) and not self.choices)

    @property
    def is_typed(self) -> bool:
        return not self.choices and self.topic is not Topic.FIND


@dataclass(frozen=True)
class Quiz:
    """`name` is that of the deck, the user's list or the player who practises. `decks` go by lasting id.

    With `of_misses`, it asks again what an earlier quiz missed.
    """

    topic: Topic
    name: str
    questions: tuple[Question, ...]
    decks: Mapping[str, "Deck"] = field(default_factory=dict)
    of_misses: bool = False

    @property
    def title(self) -> str:
        return self.topic.titled(self.name, of_misses=self.of_misses)

    def deck_of(self, question: Question) -> "Deck | None":
        return self.decks.get(question.deck)
