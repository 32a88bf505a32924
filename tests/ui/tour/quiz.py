"""Quizzes: a player's drills, and a teacher's lesson."""

from tests.matches.quizzes import asked
from tests.ui.quiz.quizzing import answer
from worldwise_wonders.content.quiz.question import DECK_TOPICS

PUPILS = "Mia, Noah, Ava, Liam, Zoë, Łucja, Omar, Priya, Chen, Sam, Ivy, Kai, Leo, Nia"
WEEK = [
    ("Question", "Correct answer", "Wrong 1", "Wrong 2", "Explanation", "Topic"),
    (
        "How are rocks broken down where they lie?",
        "Weathering",
        "Erosion",
        "Transport",
        "Erosion moves them.",
    ),
    ("What do we call a bend in a river?", "Meander"),
    ("Which country has the shape of a boot?", "Italy"),
]


def give(visitor, *, right):
    visitor.own_words.add("zzz0")
    answer(visitor.ui, right)
    visitor.wait()


def play_on(visitor):
    """Gives up until the results."""
    while not visitor.sees("export"):
        visitor.click(visitor.wait_for("give up", "continue"))


def drills(visitor):
    visitor.click("results:quiz")
    yield "no results"
    visitor.click("back", "quiz")
    yield "set-up"
    visitor.click("rules")
    yield "rules"
    visitor.click("back", "house_rules", "count:5", "seconds:60", "bonus:True")
    yield "house rules"
    visitor.click("done", "name:0")
    visitor.type("Ada")
    for topic in DECK_TOPICS:
        visitor.click(*["quiz"] * (topic != "find"), f"topic:{topic}", "start")
        yield topic
        give(visitor, right=False)
        yield f"{topic}, missed"
        if topic == "find":
            give(visitor, right=True)
            visitor.wait(2)
            give(visitor, right=True)
            visitor.wait(2)
            play_on(visitor)
            yield "results"
            visitor.click("back")
        else:
            visitor.escape()
            visitor.click("leave")
    visitor.click("explore", "profiles")
    visitor.choose("profile:", 0)
    visitor.click("shows:answers")
    yield "profile"


def a_lesson(visitor):
    visitor.click("quiz", "topic:own")
    yield "no quiz of one's own"
    visitor.own_words.update(cell for row in WEEK for cell in row)
    visitor.drop("Faulty.csv", "Question,A,B,Correct\n1?,2,3,D\n,2,3,A\n")
    yield "faults"
    visitor.drop("Year 7.csv", "\n".join(map(",".join, WEEK)))
    yield "questions"
    visitor.click("remarks")
    yield "notes"
    visitor.click("remarks", "answers", "done", "class")
    yield "no class"
    visitor.own_words.update(PUPILS.split(", "))
    visitor.type(PUPILS, enter=True)
    visitor.click("teams:6", "pupil:13")
    yield "class"
    visitor.click("done")
    yield "teams"
    visitor.click("house_rules")
    yield "house rules"
    visitor.click("done", "print")
    yield "print"
    visitor.click_in_haste("make")
    visitor.wait_for("folder")
    yield "printed"
    visitor.click("done", "start")
    for _ in WEEK[1:]:
        kind = (
            "map"
            if asked(visitor.ui.scene.match).is_on_map
            else "typed"
            if visitor.sees("answer")
            else "choices"
        )
        for seat in range(6):
            give(visitor, right=seat % 3 > 0)
            if seat == 1:
                yield kind
        yield f"{kind}, answered"
        visitor.click("continue")
    yield "results"
    visitor.click("pupils:True")
    yield "pupils"
    visitor.click("export")
    yield "exported"
    visitor.click("done", "back", "results:quiz")
    yield "kept results"
    visitor.click("delete:0")
    yield "delete"
