"""The title screen, the settings, the rulebooks and the set-up pages."""

from worldwise_wonders.content.languages import name_for, names_codes, own_name
from worldwise_wonders.words import current


def title_and_rules(visitor):
    yield "title"
    visitor.point_at("teach:worldwise")
    yield "hint"
    visitor.click("about")
    yield "about"
    visitor.click("back")
    visitor.click("settings")
    yield "settings"
    visitor.choose("larger_text:", 1)
    yield "larger text"
    visitor.choose("larger_text:", 0)
    visitor.click("language")
    visitor.own_words |= {name for it in names_codes() for name in (own_name(it), name_for(it, current()))}
    yield "language"
    visitor.click("names")
    yield "names of places"
    visitor.type("qqq")
    yield "no such language"
    visitor.click("cancel", "done", "done")
    for game in ("worldwise", "wonders"):
        visitor.click(game, "rules")
        for number, chapter in enumerate(key for key in visitor.usable() if key != "back"):
            visitor.click(chapter)
            yield f"{game} rules, chapter {number + 1}"
        visitor.click("back", "back")
    visitor.drop("recipe.toml", '[land]\nfile = "map.zip"\n')
    yield "notice"


def worldwise_set_up(visitor):
    visitor.click("worldwise")
    yield "set-up"
    visitor.seat("Ada", "Ada")
    visitor.point_at("start")
    yield "same name twice"
    visitor.click("add computer", "remove:1", "name:1")
    visitor.type("Robot")
    yield "with a computer"
    visitor.click("character:0")
    yield "characters"
    visitor.click("done", "age:0:child", "aids:0")
    yield "aids"
    visitor.click("done", "preset:rulebook", "house_rules")
    visitor.choose("wilds:", 2)
    yield "house rules"
    visitor.click("done")
    yield "changed rules"
    visitor.click("deck")
    yield "decks"
    visitor.click("deck:americas")
    yield "another deck"
    visitor.click("start")
    visitor.wait_for("card:")
    visitor.click("study")
    yield "card of another deck"
    visitor.click("close", "menu", "leave", "worldwise", "profile:0")
    yield "pick a profile"


def bedtime(visitor):
    visitor.click("wonders", "start", "menu", "length")
    yield "length"
    visitor.click("cancel", "menu", "players", "aids:0")
    yield "aids in mid-game"
    visitor.click("done", "done", "menu", "end")
    yield "end the game"
    visitor.click("yes")
    yield "ended early"
    visitor.click("rematch", "menu", "end", "yes")
    yield "evening's score"


def wonders_set_up(visitor):
    visitor.click("wonders")
    yield "set-up"
    visitor.click("aids:0")
    yield "aids"
    visitor.click("done", "house_rules")
    yield "house rules"
    visitor.click("done", "add", "add", "add computer", "add computer")
    yield "six players"
    visitor.click("pack")
    yield "built-in pack"
    visitor.click("new:.csv")
    visitor.own_words |= {"Victoria Falls", "Château de Chambord", "questions.csv"}
    yield "new pack"
    visitor.click("no")
    yield "template's cards"
    visitor.click("done", "back")
    yield from _dropped_packs(visitor)


_PACK = """format = 1
[[card]]
name = "Château d’Ussé"
countries = ["France"]
info = "Un château près de la forêt, célèbre grâce à la Belle au bois dormant."
[[card.question]]
text = "Quelle rivière coule à côté ?"
right = "L’Indre"
wrong = ["Le Rhône", "L’Isère"]
[[card.question]]
text = "Combien de tours ?"
right = "Beaucoup"
wrong = ["Une", "Deux"]
[card.joker]
text = "Quel écrivain ?"
answers = ["Perrault"]
"""


def _dropped_packs(visitor):
    visitor.own_words |= {"Château d’Ussé", "Atlantis"}
    visitor.own_words |= {"card 1", "question 3", "colour", "countries", "info"}  # The file's own keys.
    visitor.drop("loire.toml", _PACK, "cp1252")
    yield "good pack"
    visitor.choose("mix:", 1)
    visitor.click("remarks")
    yield "notes on a pack"
    visitor.click("encoding")
    yield "encodings"
    visitor.click("cancel", "done")
    yield "set-up with a pack"
    visitor.click("back")
    faulty = _PACK.replace("France", "Atlantis").replace("info =", "colour =").replace(', "Deux"', "")
    visitor.drop("faulty.toml", faulty)
    yield "faulty pack"
    visitor.click("done")
    yield "set-up with a faulty pack"
