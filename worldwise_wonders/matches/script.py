"""A guided game: the steps that a referee holds a match to."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from worldwise_wonders.words import tr

_SECONDS_A_LETTER = 0.06


def learner_name() -> str:
    # Translators: the player's name in a guided game.
    return tr("Explorer")


@dataclass(frozen=True)
class Step:
    """What the owl says until `action` is done. Without an action, it waits for Next.

    `target` is the key of the control to point at.
    `meanwhile` is said first, while the last play may still be questioned.
    A question that is `unaided` is asked without the choices that the learner's aids would give.
    Steps that follow each other and are in `any_order` may be done so.
    """

    text: str
    target: str = ""
    action: object = None
    meanwhile: str = ""
    unaided: bool = False
    any_order: bool = False


class Script:
    """`learnt` sums up the lesson, for its last screen."""

    def __init__(self, steps: Sequence[Step], learnt: Sequence[str]) -> None:
        self.learnt = learnt
        self.done = 0
        self.misses = 0  # At this step's question.
        self._steps = list(steps)

    @property
    def step(self) -> Step:
        """After the last, one that says nothing."""
        return self._steps[self.done] if self.done < len(self._steps) else Step("")

    @property
    def progress(self) -> float:
        return self.done / len(self._steps)

    @property
    def waits_for_next(self) -> bool:
        return bool(self.step.text) and self.step.action is None

    @property
    def reading_seconds(self) -> float:
        """Words that go with someone else's move must stay up long enough for a child to read them."""
        return _SECONDS_A_LETTER * len(self.step.text) if self.step.action and not self.step.target else 0

    @property
    def move(self) -> Step:
        """The step whose action is due. The learner need not click Next before the move that follows it."""
        following = self._steps[self.done + 1 : self.done + 2] if self.waits_for_next else ()
        return next((step for step in following if step.action and step.target), self.step)

    def expects(self, action: object) -> bool:
        return action == self.move.action or self._out_of_order(action) is not None

    def _out_of_order(self, action: object) -> int | None:
        run = takewhile(lambda step: step.any_order, self._steps[self.done :])
        return next((at for at, step in enumerate(run, self.done) if step.action == action), None)

    def go_on(self) -> None:
        self.done, self.misses = self.done + 1, 0

    def follow(self, action: object) -> None:
        """Goes on if this is the action that the script waits for."""
        if (at := self._out_of_order(action)) is not None:
            self._steps.insert(self.done, self._steps.pop(at))
        if self.expects(action):
            if self.waits_for_next:
                self.go_on()
            self.go_on()
