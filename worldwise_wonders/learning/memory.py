"""What one answer says about a player, and when FSRS wants to ask again."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from msgspec.structs import replace

from worldwise_wonders.storage.profiles import Fact, Grasp, Memory, Profile, Schedule

# One step, so that a fact which is got right in practice rests until another day.
_STEPS = (timedelta(minutes=10),)


def learn(profile: Profile, shown: Iterable[tuple[Fact, Grasp]], now: datetime, *, practice: bool) -> None:
    """Take in what some answers have shown. "likely" is a right answer that may have been luck."""
    memories = {memory.fact: memory for memory in profile.memories}
    for fact, grasp in shown:
        memory = memories.get(fact)
        if memory is None:
            memory = memories[fact] = Memory(fact, grasp)
        else:
            memory.grasp = "known" if grasp == "likely" and memory.grasp != "missed" else grasp
        if grasp == "missed":
            schedule = _reviewed(memory.schedule, now, right=False)
            # A fact that is missed in a game is due at once, so it can be practised afterwards.
            memory.schedule = schedule if practice else replace(schedule, due=now)
        elif memory.schedule and (practice or grasp == "known"):
            memory.schedule = _reviewed(memory.schedule, now, right=True)
    profile.memories = list(memories.values())


def _reviewed(schedule: Schedule | None, now: datetime, *, right: bool) -> Schedule:
    from fsrs import Card, Rating, Scheduler, State

    # Without an id, fsrs sleeps for a millisecond to make one up.
    card = Card(card_id=0)
    if schedule:
        state = State[schedule.state]
        step = None if state is State.Review else 0
        card = Card(0, state, step, schedule.stability, schedule.difficulty, schedule.due, schedule.reviewed)
    scheduler = Scheduler(learning_steps=_STEPS, relearning_steps=_STEPS, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating.Good if right else Rating.Again, now.astimezone(UTC))
    assert card.stability is not None and card.difficulty is not None
    stage: Any = card.state.name
    return Schedule(stage, card.stability, card.difficulty, now, card.due)
