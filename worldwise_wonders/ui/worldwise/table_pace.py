"""The pauses at the WorldWise table: time to question a play, and to take in one move before the next."""

from worldwise_wonders.matches.worldwise import WorldWiseMatch
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import Clock, Tween
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.table.game_table import computer_pause

_THINKING_SECONDS = 1.2
_GRACE_SECONDS = 4  # Beyond the set moment, before a computer plays over a card that a human could question.
_ARRIVING_SECONDS = 0.5  # As long as a slow double click.


class TablePace:
    def __init__(self, clock: Clock, settings: LiveSettings, match: WorldWiseMatch) -> None:
        self._clock, self._settings = clock, settings
        self._match, self._state = match, match.game.state
        self._question_time = clock.timer(match.rules.question_seconds if self._state.open_play else 0)
        self.restart()

    def restart(self) -> None:
        """Every pause begins again, except the time to question."""
        self._lead_in: Tween | None = None
        self._grace = self._new_grace()
        self._arrival = self._clock.timer(_ARRIVING_SECONDS)

    def after_action(self) -> None:
        if self._state.open_play:
            self._question_time = self._clock.timer(self._match.rules.question_seconds)
        self.restart()

    @property
    def waiting(self) -> bool:
        return self._state.open_play is not None and not self._question_time.done

    @property
    def holds_computers(self) -> bool:
        return self.waiting or (self._grace is not None and not self._grace.done)

    @property
    def arriving(self) -> bool:
        return not self._arrival.done

    @property
    def chance_to_question(self) -> Tween:
        return self._grace or self._question_time

    def lead_in(self, *, for_human: bool) -> Tween:
        """The pause before the table moves on by itself. The first call starts it."""
        if self._lead_in is None:
            self._lead_in = self._grace or computer_pause(
                self._clock, self._settings, theme.SLOW if for_human else _THINKING_SECONDS
            )
        return self._lead_in

    def _new_grace(self) -> Tween | None:
        """The time until a computer plays on or questions, if that would end a human's chance to question."""
        play = self._state.open_play
        if not play or self._match.awaits_human or not set(self._match.humans) - {play.seat}:
            return None
        moment = self._question_time.seconds * (1 - self._question_time.share)
        return self._clock.timer(moment + _GRACE_SECONDS / self._settings.current.computer_speed)
