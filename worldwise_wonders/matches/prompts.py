"""What a seat is being asked, in a few forms that a screen can draw without knowing a rule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from worldwise_wonders.words import Worded


class Form(Enum):
    BUTTON = auto()
    CHOICE = auto()  # One of a question's answers.
    CARD = auto()  # A card of a hand.
    SPACE = auto()  # A space on a board.
    TEXT = auto()
    PIN = auto()  # A place on a map.
    SPOT = auto()  # Any point of the globe, as "latitude,longitude".


@dataclass(slots=True)
class Option:
    """One thing that `seat` might do. While it has a `refusal`, show it disabled, with that reason."""

    id: str
    label: str
    seat: int | None
    action: object
    form: Form = Form.BUTTON
    refusal: Worded | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Blank:
    """Something that `seat` fills in. `action` makes the action from the text, or from the place's id."""

    id: str
    label: str
    seat: int
    action: Callable[[str], object]
    form: Form

    def filled(self, text: str) -> Option:
        return Option(self.id, self.label, self.seat, self.action(text))


@dataclass(frozen=True, slots=True)
class Prompt:
    """`about` is the seat that the headline speaks of. Options and blanks go by their ids."""

    about: int
    headline: str
    advice: str
    options: dict[str, Option] = field(default_factory=dict)
    blanks: dict[str, Blank] = field(default_factory=dict)

    def of_form(self, form: Form) -> list[Option]:
        return [option for option in self.options.values() if option.form is form]
