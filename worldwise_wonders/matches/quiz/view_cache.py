"""Keeps the screen's view between moves, as sixty answers may come in a second."""

from collections.abc import Callable

from worldwise_wonders.matches.quiz.turns import Turns
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.words import language


class ViewCache:
    """It has a view for each language, as phones may have their own."""

    def __init__(self) -> None:
        self._views: dict[str, QuizView] = {}
        self._awaiting: dict[str, tuple[Turns, QuizView]] = {}

    def clear(self) -> None:
        """Call it when more has changed than who has answered."""
        self._views, self._awaiting = {}, {}

    def view(self, make: Callable[[], QuizView], turns: Turns) -> QuizView:
        spoken = language()
        if spoken not in self._views:
            self._views[spoken] = make()
        if spoken not in self._awaiting or self._awaiting[spoken][0] is not turns:
            self._awaiting[spoken] = turns, self._views[spoken].awaiting(turns.waiting, turns.on_turn)
        return self._awaiting[spoken][1]
