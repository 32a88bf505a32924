"""`judge`: try a typed answer on a card."""

import json
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldwise_wonders.cli.cards import checked_pack
from worldwise_wonders.cli.game_flags import PACK_HELP, Encoding
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import either, in_english, tr, trc

if TYPE_CHECKING:
    from worldwise_wonders.content.questions.cards import Card
    from worldwise_wonders.content.questions.packs import Pack


class Asked(StrEnum):
    JOKER = "joker"
    COUNTRY = "country"


def judge(
    card: Annotated[str, typer.Argument(help="A card's id, or its wonder's name.")],
    text: Annotated[str, typer.Argument(help="The answer, as a player would type it.")],
    question: Annotated[Asked, typer.Option(help="Which of the card's questions is answered.")] = Asked.JOKER,
    pack: Annotated[
        Path | None, typer.Option(metavar="P", help=f"{PACK_HELP} Default: the built-in pack.")
    ] = None,
    encoding: Encoding = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the verdict as JSON.")] = False,
) -> None:
    """Try a typed answer: right, wrong, or close, which the table decides."""
    from worldwise_wonders.content.questions.judge import LONGEST_ANSWER, Verdict, judge_card, judge_country

    if len(text) > LONGEST_ANSWER:
        raise UserError(
            tr(
                "An answer has at most {most} characters, and this has {length}.",
                most=LONGEST_ANSWER,
                length=len(text),
            )
        )
    found = _find(checked_pack(pack, encoding=encoding), card)
    with in_english() if as_json else nullcontext():
        judged = judge_card(found, text) if question is Asked.JOKER else judge_country(found, text)
    verdict, asks_again = judged.verdict, judged.verdict is Verdict.UNCLEAR
    if asks_again:
        verdict = Verdict.CLOSE if judged.candidates else Verdict.WRONG
    if as_json:
        extra = {"offers": judged.candidates, "asks_again": asks_again, "message": judged.message}
        typer.echo(json.dumps({"verdict": verdict.name.lower(), **extra}))
        return
    shown = {
        Verdict.RIGHT: trc("verdict on an answer", "right"),
        Verdict.CLOSE: trc("verdict on an answer", "close"),
        Verdict.WRONG: trc("verdict on an answer", "wrong"),
    }
    typer.echo(shown[verdict])
    if asks_again:
        offers = f" ({', '.join(judged.candidates)})" if len(judged.candidates) > 1 else ""
        typer.echo(tr("The game would ask again: {question}", question=judged.message + offers))


def _find(pack: "Pack", typed: str) -> "Card":
    from worldwise_wonders.content.names import NameIndex

    index = NameIndex({card.id: (card.name, card.id) for card in pack.cards.values()})
    if key := typed if typed in pack.cards else index.exactly(typed):
        return pack.cards[key]
    near = index.find(typed).keys
    problem = tr("This pack has no question card {card}.", card=repr(typed))
    advice = tr("Did you mean {name}?", name=either(near)) if near else tr("The `cards` command lists them.")
    raise UserError(f"{problem} {advice}")
