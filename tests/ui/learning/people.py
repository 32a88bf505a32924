"""Profiles with a past."""

from datetime import UTC, datetime

from worldwise_wonders.learning.memory import learn
from worldwise_wonders.learning.quiz_evidence import fact_of
from worldwise_wonders.storage.profiles import CardQuestion, peek_profiles


def give_profile(ui, name="Ada", colour="red", missed=(), **fields):
    now = datetime.now(UTC)

    def make(profile_set):
        profile = profile_set.add(name, colour)
        learn(profile, [(fact, "missed") for fact in missed], now, practice=False)
        for fact in missed:
            if isinstance(fact, CardQuestion):
                profile.met.setdefault(fact.pack, set()).add(fact.card)
                profile_set.met.setdefault(fact.pack, {})[fact.card] = 1
        for field, value in fields.items():
            setattr(profile, field, value)

    ui.app.autosave.profiles.change(make)
    stored(ui)


def stored(ui):
    """What is on the disk."""
    assert ui.app.autosave.profiles.flush()
    return peek_profiles()


def grasps(ui, name="Ada"):
    return {memory.fact: memory.grasp for memory in stored(ui).named(name).memories}


def practised(ui):
    """The facts of the practice on the screen."""
    quiz = ui.scene.match.quiz
    return [fact_of(question, quiz) for question in quiz.questions]
