"""Games of Wonders of the World."""

from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.content.world.countries import load_world

_WAITING = ("space:", "go", "decline", "choice:", "answer", "continue", "mark:", "skip", "rematch")


class Question:
    """The question on the screen, which is looked up in the built-in pack by its words."""

    def __init__(self, visitor):
        self._visitor, texts, pack = visitor, visitor.texts(), load_pack()
        self.card = next((card for card in map(in_language, pack.cards.values()) if card.name in texts), None)
        cards = [self.card] if self.card else map(in_language, pack.ancient.values())
        self._posed = next((it for card in cards for it in card.questions if it.text in texts), None)
        if self._posed:
            self.kind = (
                ("second", "third")[self.card.questions.index(self._posed)] if self.card else "ancient"
            )
        elif visitor.sees("flag:0"):
            self.kind = "four countries"
        else:
            self.kind = "country" if visitor.sees("map") else "joker"

    @property
    def answer(self):
        """As it would be typed."""
        if self.kind == "joker":
            return self.card.joker.answers[0]
        return load_world().countries[self.card.countries[0]].name

    def give(self, *, right):
        visitor = self._visitor
        if visitor.sees("answer"):
            visitor.type(self.answer if right else self.wrong_answer, enter=True)
            return
        if self.kind == "joker":
            answers = self.card.joker.answers[:1]
        else:
            answers = (
                (self._posed.right,) if self._posed else tuple(map(load_world().name, self.card.countries))
            )
        choices = visitor.usable("choice:")
        visitor.click(next(key for key in choices if visitor.ui.widget(key).text.endswith(answers) == right))

    @property
    def wrong_answer(self):
        if self.kind == "joker":
            return "Zucchini" if self.card.joker.number is None else "987654321"
        return "Chad" if "TCD" not in self.card.countries else "Peru"


def _right(visitor, question):
    question.give(right=True)
    yield "right"


def _wrong(visitor, question):
    question.give(right=False)
    yield "wrong"


def _unclear(visitor, question):
    visitor.type("Ne")
    yield "suggestions"
    visitor.type("Asia", enter=True)
    yield "a continent"
    visitor.type("Austrlia", enter=True)
    yield "misspelt"
    if visitor.sees("answer"):
        visitor.type(question.answer, enter=True)


def _close(visitor, question):
    visitor.type(f"{question.answer} and {'Chad' if question.kind == 'country' else 'zucchini'}", enter=True)
    yield "close"
    if visitor.sees("decide"):
        visitor.click("decide")
        yield "put to the table"
    visitor.click("mark:True")


def _on_the_map(visitor, question):
    visitor.click("zoom:+", "map")
    yield "map clicked"
    visitor.click("give up")
    yield "given up"
    visitor.click("overrule")
    yield "overruled"


def _aloud(visitor, question):
    visitor.click("aloud")
    yield "said aloud"
    visitor.click("mark:True")


def _spoken(visitor, question):
    visitor.click("continue")
    yield "revealed"
    visitor.click("mark:True")


def quiz(visitor, plan, until):
    """Plays on, and stops at each thing that is new.

    `plan` has, for each kind of question, the ways to answer the first few. Later ones are answered right.
    """
    kinds, seen = load_board().track.kinds, set()
    lit = "start"  # What it means if spaces light up next.
    chose = False  # The verdict on a right choice has no button to overrule it.

    def once(name):
        if name not in seen:
            seen.add(name)
            yield name

    for _ in range(400):
        visitor.wait_for(*_WAITING)
        if until():
            return
        assert not visitor.sees("rematch"), f"The game ended before {plan}. Choose another seed."
        if visitor.sees("skip"):
            yield from once("pinning")
            visitor.click("skip" if "zoom" in seen and visitor.sees("undo") else "map")
            if visitor.sees("skip"):
                yield from once("pinned")
            else:
                yield from once("pins drop")
                visitor.wait(1)
                yield from once("zoom")
                visitor.wait_for("continue")
                yield from once("pins measured")
        elif (visitor.sees("overrule") or (chose and visitor.sees("continue"))) and not visitor.usable(
            "way:"
        ):
            chose = False
            declines = visitor.sees("decline") and not (plan.get("second") or plan.get("third"))
            visitor.click("decline" if declines else "continue")
        elif visitor.usable(("choice:", "answer")) or (visitor.sees("continue") and "spoken" in plan):
            visitor.wait()
            question = Question(visitor)
            lit, chose = "bonus steps", bool(visitor.usable("choice:")) and "spoken" not in plan
            yield from once(question.kind)
            ways = plan.get(question.kind)
            for name in (ways.pop(0) if ways else plan.get("spoken", _right))(visitor, question):
                yield from once(f"{question.kind}, {name}")
        elif visitor.sees("continue"):
            visitor.wait()
            yield from once("computer's answer" if {"✓", "✗"} & {*visitor.texts()} else "computer's question")
            visitor.click("continue")
        elif spaces := visitor.usable("space:"):
            chose = False
            yield from once("moves with a tailwind" if len(spaces) > 3 and lit == "moves" else lit)
            wanted = {"S": plan.get("ancient"), "J": plan.get("joker")}
            visitor.click(max(spaces, key=lambda key: bool(wanted.get(kinds[int(key.partition(":")[2])]))))
        elif visitor.sees("decline") and not (plan.get("second") or plan.get("third")):
            yield from once("offer")
            visitor.click("decline")
        elif visitor.usable("fly") and "flight" not in seen:
            visitor.click("fly")
            yield from once("flight")
            visitor.click(visitor.usable("space:")[0])
            yield "in the air"
        elif visitor.usable("spinner"):
            yield from once("spinner")
            visitor.click("go")
            yield from once("spinning")
        else:
            lit = "moves"
            yield from once(
                "roll" if visitor.usable("die") else "offer" if visitor.sees("decline") else "card"
            )
            visitor.click("go")
    raise AssertionError("The game goes on and on.")


def play_until(visitor, ready, plan=None):
    for _ in quiz(visitor, plan or {}, ready):
        pass


def play_out(visitor, plan):
    yield from quiz(visitor, plan, lambda: visitor.sees("rematch"))
    left = {kind: ways for kind, ways in plan.items() if ways and kind != "spoken"}
    assert not left, f"The game ended before {left}. Choose another seed."
    visitor.wait(1)


def set_off(visitor, seed):
    visitor.seed = seed
    visitor.click("start")


def wonders_pair(visitor):
    visitor.click("wonders")
    visitor.seat("Ada", "Ben")
    visitor.click("preset:rulebook", "house_rules")
    visitor.choose("pieces:", 1)
    visitor.click("done", "aids:0")
    visitor.choose("joker_attempts:", 1)
    visitor.choose("joker_clues:", 1)
    visitor.click("done")
    set_off(visitor, 1)
    plan = {
        "country": [_wrong, _unclear, _close, _on_the_map, _aloud],
        "second": [_right, _wrong],
        "third": [_wrong],
        "ancient": [_wrong, _right],
        "joker": [_wrong, _close],
    }
    yield from play_out(visitor, plan)
    yield "result"
    visitor.click("review")
    for key in visitor.usable("entry:"):
        visitor.click(key)
        yield f"review of miss {key.partition(':')[2]}"


def wonders_family(visitor):
    visitor.click("wonders")
    visitor.seat("Mia", "Ben", "Leo")
    visitor.click("age:0:child", "age:2:child")
    set_off(visitor, 1)
    plan = {"four countries": [_wrong], "second": [_wrong, _right], "third": [_right], "joker": [_wrong]}
    yield from play_out(visitor, plan)
    yield "result"


def wonders_six(visitor):
    visitor.click("wonders")
    visitor.seat("Ada", "Maximilian", None, None, None, None)
    visitor.click("house_rules")
    visitor.choose("four:", 1)
    visitor.click("first", "done")
    yield "set-up"
    set_off(visitor, 1)
    plan = {"four countries": [_wrong, _right, _right]}
    yield from quiz(visitor, plan, lambda: not plan["four countries"] and visitor.usable("go"))
    yield "table"
    yield from _log_in_a_narrow_window(visitor)
    visitor.click("menu", "leave", "saves")
    yield "saved games"
    visitor.click("delete:0")
    yield "delete a save"
    visitor.click("no", "continue:0")
    yield "continued"
    visitor.click("menu", "leave", "saves", "delete:0", "yes")
    yield "no saved games"


def _log_in_a_narrow_window(visitor):
    width, height = visitor.ui.app.window.size
    visitor.ui.resize((width, width * 3 // 4))
    visitor.wait()
    visitor.click("log")
    yield "log"
    visitor.click("close")
    visitor.ui.resize((width, height))
    visitor.wait()


def wonders_alone_and_aloud(visitor):
    visitor.click("wonders")
    visitor.seat("Zoë")
    visitor.click("preset:rulebook", "house_rules")
    visitor.choose("pieces:", 0)
    visitor.choose("answers:", 1)
    visitor.click("done")
    yield "set-up"
    set_off(visitor, 1)
    yield from play_out(visitor, {"spoken": _spoken, "joker": [_spoken]})
    yield "result"
    visitor.click("review")
    yield "faultless review"


def missing_every_kind(visitor):
    """A short game, after which Ada has a question of each kind to practise."""
    visitor.click("wonders")
    visitor.seat("Ada")
    visitor.click("preset:rulebook")
    set_off(visitor, 1)
    plan = {"country": [_wrong], "second": [_wrong], "joker": [_wrong]}
    play_until(visitor, lambda: not any(plan.values()) and visitor.usable("go"), plan)
    yield "after a miss"
    visitor.click("menu", "leave")
