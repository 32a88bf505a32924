"""One row as a card's table, so that it goes through the same checks as a card in TOML."""

import re
from dataclasses import dataclass
from typing import Any

from worldwise_wonders.content.faults import Fault
from worldwise_wonders.content.questions.numbers import read_difference, unit_meant
from worldwise_wonders.content.questions.sheets import typed
from worldwise_wonders.content.questions.sheets.columns import BY_KEY, WHAT_A_CARD_IS, named, parts_without
from worldwise_wonders.content.questions.sheets.grid import Cell, at_column
from worldwise_wonders.content.toml_file import Fields
from worldwise_wonders.content.user_file import located
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.words import tr

# What people put in an optional cell to show that it is left empty on purpose.
_NOTHING = {"-", "--", "–", "—", "n/a", "na", "none", "null", "?"}


@dataclass
class Row:
    """`cells` and `columns` go by a column's key."""

    where: str
    cells: dict[str, Cell]
    columns: dict[str, int]
    problems: list[str]
    remarks: list[str]
    lacking: tuple[str, ...] = ()  # Whole parts, which are reported once and not cell by cell.

    def cell(self, key: str) -> Cell:
        cell = self.cells.get(key, Cell())
        return Cell() if not BY_KEY[key].required and cell.text.casefold() in _NOTHING else cell

    def place(self, key: str) -> str:
        heading = BY_KEY[key].heading
        if key not in self.columns:
            return tr("{row}, a new column headed {heading}", row=self.where, heading=heading)
        return f"{at_column(self.where, self.columns[key])} ({heading})"

    def complain(self, key: str, problem: str) -> None:
        """Skips faulty cells and missing columns, as those have been reported already."""
        if key.startswith(self.lacking):
            return
        if not self.cells.get(key, Cell()).fault and (key in self.columns or not BY_KEY[key].required):
            self.problems.append(located(self.place(key), problem))

    def remark(self, key: str, remark: str) -> None:
        self.remarks.append(located(self.place(key), remark))


class RowFields(Fields):
    def __init__(self, table: dict[str, Any], row: Row, prefix: str = "") -> None:
        super().__init__(table, row.where, row.problems)
        self._row, self._prefix = row, prefix

    def report(self, fault: Fault, item: int = 0) -> None:
        key = self._prefix + fault.key
        if key in ("id", "joker.number"):
            key = "name" if key == "id" else "joker.answers"
        self._row.complain(key if key in BY_KEY else f"{key}.{item}", fault.of_cell or fault.of_key)

    def _inner(self, table: dict[str, Any], name: str) -> Fields:
        return RowFields(table, self._row, f"{name}.")


def fields_of(row: Row) -> Fields:
    for key, cell in row.cells.items():
        if cell.fault:
            row.problems.append(located(row.place(key), cell.fault))
    row.lacking = tuple(parts_without([key for key, cell in row.cells.items() if cell.text or cell.fault]))
    if unfilled := [part for part in row.lacking if part not in parts_without(row.columns)]:
        lacks = tr("lacks {parts}.", parts=named(unfilled))
        row.problems.append(located(row.where, f"{lacks} {WHAT_A_CARD_IS()}"))
    table: dict[str, Any] = {key: row.cell(key).text for key in ("name", "info", "picture", "continent")}
    table["countries"] = typed.countries_in(row.cell("countries").text[:1000])
    if table["countries"] and not table["continent"]:
        table["continent"] = _main_continent(table["countries"][0], row)
    if difficulty := row.cell("difficulty").text:
        table["difficulty"] = (
            int(difficulty[0]) if re.fullmatch(r"[1-3]([.,]0+)?", difficulty) else difficulty
        )
    # Not a message: keys of columns.
    table["question"] = [
        {key: row.cell(f"question {number}.{key}").text for key in ("text", "right", "footnote")}
        | {"wrong": [row.cell(f"question {number}.wrong.{item}").text for item in range(2)]}
        for number in (2, 3)
    ]
    return RowFields(table | _coordinates(row) | {"joker": _joker(row)}, row)


def _main_continent(name: str, row: Row) -> str:
    """Only for a country on two, where TOML insists on being told."""
    world = load_world()
    country = world.countries.get(name.upper()) or world.countries.get(world.index.exactly(name) or "")
    if country is None or len(country.continents) < 2:
        return ""
    main, other = country.continents
    # Translators: the continents are given in English, as they are written in a pack.
    remark = tr("taken as {continent}. Write {other} if the wonder lies there.", continent=main, other=other)
    row.remark("continent", remark)
    return main


def _coordinates(row: Row) -> dict[str, Any]:
    """What cannot be read is passed on as text, for the card's checks to refuse."""
    cells = [row.cell("lat"), row.cell("lon")]
    if not cells[1]:
        cells = typed.pair_in(cells[0].text[:80]) or cells
    return {
        key: cell.text if (degrees := typed.degrees_in(cell, sides)) is None else degrees
        for key, sides, cell in zip(("lat", "lon"), ("NS", "EW"), cells, strict=True)
        if cell
    }


def _joker(row: Row) -> dict[str, Any]:
    text, answer, tolerance = (row.cell(f"joker.{key}") for key in ("text", "answers", "tolerance"))
    answers = [part.strip() for part in re.split(r"[;|\n]", answer.text) if part.strip()]
    joker: dict[str, Any] = {"text": text.text, "answers": answers, "clue": row.cell("joker.clue").text}
    if not answers:
        return joker
    readings, unit = typed.amount_in(answers[0][:200], text.text, surely=bool(tolerance))
    if not readings:
        if tolerance:
            problem = tr("needs a joker answer that is a number, not {answer}", answer=f"{answers[0]!r:.60}")
            row.complain("joker.tolerance", problem)
        return joker
    number = _one_of(readings, answer, row, "joker.answers")
    joker |= {"number": number, "unit": unit}
    if typed.lacks_unit(answers[0], text.text):
        row.remark("joker.answers", tr("has no unit, so any will pass. Add one, as in 108 m."))
    if tolerance:
        joker["tolerance"] = tolerance.text
        if readings := read_difference(tolerance.text[:200], unit or unit_meant(answers[0], text.text)):
            is_share = "%" in tolerance.text and "%" not in answers[0]
            amount = _one_of(readings, tolerance, row, "joker.tolerance")
            joker["tolerance"] = abs(number) * amount / 100 if is_share else amount
    return joker


def _one_of(readings: list[float], cell: Cell, row: Row, key: str) -> float:
    """ "8.849" is one number in London and another in Berlin."""
    if cell.number is not None:
        value = cell.number
        return min(readings, key=lambda reading: abs(reading - value))
    if len(readings) > 1:
        remark = tr(
            "{text} is taken as {number}, not {other}. To be sure, write thousands without a comma or point.",
            text=f"{cell.text!r:.60}",
            number=f"{readings[0]:.10g}",
            other=f"{readings[1]:.10g}",
        )
        row.remark(key, remark)
    return readings[0]
