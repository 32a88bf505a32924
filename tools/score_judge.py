"""Scores the judge on typed answers to the built-in cards.

    python tools/score_judge.py FILE...

A file is UTF-8 and tab-separated, with the headings card, question, typed and fair.
`question` is joker or country. `fair` is right or wrong, as a fair table would rule.
The screen is in English, or in the language that the file's name gives, as in tuning.de.tsv.
"""

import argparse
import csv
import sys
from collections import defaultdict
from pathlib import Path

from worldwise_wonders.content.languages import id_for, load_language
from worldwise_wonders.content.questions.judge import Verdict, judge_card, judge_country
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.words import ENGLISH, speaking

HEADINGS = ["card", "question", "typed", "fair"]
AGREED, ACCEPTS, REJECTS = "judged fairly", "wrong accepts", "wrong rejects"
TABLE, OFFERS = "left to the table", "countries offered"


def score(path: Path, screen: str | None = None) -> dict[str, list[str]]:
    """The cases by outcome. An answer that is asked for again with no offer counts as rejected."""
    language = id_for(screen or Path(path.stem).suffix[1:] or ENGLISH)
    if screen and not language:
        raise ValueError(f"there is no language {screen}")
    with speaking(load_language(language or ENGLISH)):
        return _score(path)


def _score(path: Path) -> dict[str, list[str]]:
    cards, outcomes = load_pack().cards, defaultdict(list)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    if rows[:1] != [HEADINGS]:
        raise ValueError(f"the first line must be {', '.join(HEADINGS)}, with tabs between")
    for line, row in enumerate(rows[1:], 2):
        match row:
            case [card, "joker" | "country" as question, typed, "right" | "wrong" as fair] if card in cards:
                is_joker = question == "joker"
                judged = judge_card(cards[card], typed) if is_joker else judge_country(cards[card], typed)
            case []:
                continue
            case _:
                raise ValueError(
                    f"line {line} is not a card's id, joker or country, a text, and right or wrong"
                )
        if judged.candidates or judged.verdict is Verdict.CLOSE:
            outcome = OFFERS if judged.candidates else TABLE
        elif judged.verdict is Verdict.RIGHT:
            outcome = AGREED if fair == "right" else ACCEPTS
        else:
            outcome = AGREED if fair == "wrong" else REJECTS
        outcomes[outcome].append(f"{card}: {typed!r} ({fair})")
    return {name: outcomes[name] for name in (AGREED, ACCEPTS, REJECTS, TABLE, OFFERS)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("--close", action="store_true", help="also list what the judge did not decide")
    parser.add_argument("--screen", metavar="CODE", help="the language of the screen, for all the files")
    arguments = parser.parse_args()
    for path in arguments.files:
        try:
            outcomes = score(path, arguments.screen)
        except (OSError, ValueError) as error:
            sys.exit(f"{path}: {error}")
        total = sum(map(len, outcomes.values()))
        print(f"{path}: {total} cases")
        for name, cases in outcomes.items():
            print(f"  {name}: {len(cases)} ({len(cases) / max(1, total):.1%})")
            if name in (ACCEPTS, REJECTS) or (arguments.close and name != AGREED):
                print("".join(f"    {case}\n" for case in cases), end="")


if __name__ == "__main__":
    main()
