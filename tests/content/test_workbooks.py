import re
import zipfile

import pytest
import xlsxwriter

from tests.content.sample_sheet import CLEAN, SAMPLES, sample_rows
from tests.content.test_sheets import problems, write_xlsx
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.questions.template import TEMPLATES


def edited(source, folder, *changes):
    """A copy of a workbook in whose XML each pattern is replaced."""
    path, found = folder / f"edited{source.suffix}", set()
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            for pattern, text in changes:
                data, count = re.subn(pattern.encode(), text.encode(), data)
                found |= {pattern} if count else set()
            new.writestr(name, data)
    assert len(found) == len(changes)
    return path


def write_merged(folder, rows, areas):
    with xlsxwriter.Workbook(folder / "merged.xlsx") as book:
        sheet = book.add_worksheet()
        for area in areas:
            sheet.merge_range(*area, "")
        for index, values in enumerate(rows):
            sheet.write_row(index, 0, values)
    return folder / "merged.xlsx"


def ods_row(texts, spans=()):
    span = ' table:number-rows-spanned="2"'
    cells = (
        f'<table:table-cell office:value-type="string"{span * (column in spans)}><text:p>{text}</text:p>'
        "</table:table-cell>"
        if text
        else "<table:covered-table-cell/>"
        for column, text in enumerate(texts)
    )
    return f"<table:table-row>{''.join(cells)}</table:table-row>"


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_a_cell_merged_over_rows_counts_in_each(tmp_path, suffix):
    rows = sample_rows(Country="France")[:3]
    rows[2][1] = ""
    if suffix == ".xlsx":
        path = write_merged(tmp_path, rows, [(1, 1, 2, 1)])
    else:
        table = ods_row(rows[0]) + ods_row(rows[1], spans=[1]) + ods_row(rows[2])
        table = f'<table:table table:name="Cards">{table}</table:table>'
        path = edited(SAMPLES / "typed.ods", tmp_path, ("(?s)<table:table .*</table:table>", table))
    assert [card.countries for card in load_pack(path).cards.values()] == [("FRA",), ("FRA",)]


def test_rows_made_tall_and_titles_made_wide_by_merging_add_no_cards(tmp_path):
    headings, *cards = sample_rows()
    rows = [headings, [], cards[0], [], ["Week 2"], *cards[1:]]
    tall = [(row, column, row + 1, column) for row in (0, 2) for column in range(len(headings))]
    assert load_pack(write_merged(tmp_path, rows, [*tall, (4, 0, 4, 9)])).cards == load_pack(CLEAN).cards


def test_a_cell_merged_to_the_foot_of_the_sheet_is_read(tmp_path):
    path = write_merged(tmp_path, sample_rows(Country="France"), [(1, 1, 2, 1)])
    cards = load_pack(edited(path, tmp_path, ("B2:B3", "B2:XFD1048576"))).cards
    assert {card.countries for card in cards.values()} == {("FRA",)}


@pytest.mark.parametrize("value", [-1e20, 1e20, -1e9, 1e300])
@pytest.mark.parametrize("number_format", ["yyyy-mm-dd", "[h]:mm", "h:mm"])
def test_a_date_beyond_all_calendars_is_one_problem(tmp_path, capfd, value, number_format):
    (problem,) = problems(write_xlsx(tmp_path, 1, 5, value, number_format))
    assert problem.startswith("row 2, column F (Right answer 2): is formatted as a date")
    assert not capfd.readouterr().err


@pytest.mark.parametrize("value", ["-1e20", "-273790700-01-01", "99999-12-31", "0000-00-00", "PT9e20H"])
@pytest.mark.parametrize("kind", ["date", "time"])
def test_such_a_date_in_ods_is_one_problem(tmp_path, capfd, value, kind):
    cell = f'<table:table-cell office:value-type="{kind}" office:{kind}-value="{value}">'
    cell += "<text:p>###</text:p></table:table-cell>"
    headings, card, *_ = sample_rows(Right_answer_2="X")
    row = re.sub("<table:table-cell [^>]*><text:p>X</text:p></table:table-cell>", cell, ods_row(card))
    table = f'<table:table table:name="Cards">{ods_row(headings)}{row}</table:table>'
    path = edited(SAMPLES / "typed.ods", tmp_path, ("(?s)<table:table .*</table:table>", table))
    (problem,) = problems(path)
    assert problem.startswith("row 2, column F (Right answer 2): is formatted as a date")
    assert not capfd.readouterr().err


def test_a_panic_in_the_library_is_a_problem_of_the_file(monkeypatch):
    class PanicException(BaseException):
        pass

    def panic(*_):
        raise PanicException("out of bounds")

    monkeypatch.setattr("worldwise_wonders.content.questions.sheets.ods._sheet", panic)
    assert problems(SAMPLES / "typed.ods")[0].startswith("is damaged")


@pytest.mark.parametrize(
    "changes",
    [
        [
            ("schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/", r"purl.oclc.org/ooxml/\1/"),
            ("<workbook ", '<workbook conformance="strict" '),
        ],
        [("</fills>", "<fill/></fills>")],
        [('<family val="\\d"', '<family val="34"')],
        [("<dcterms:created([^>]*)>[^<]*", r"<dcterms:created\1>yesterday")],
        [('<dimension ref="[^"]*"', '<dimension ref="A1"')],
        [
            (
                "</sheetData>",
                '</sheetData><autoFilter ref="A1:B9"><filterColumn colId="0"><customFilters>'
                '<customFilter operator="notEqual" val=" "/></customFilters></filterColumn></autoFilter>',
            )
        ],
        [("</sheetData>", '</sheetData><dataValidations><dataValidation sqref="B:B"/></dataValidations>')],
        [('<pageMargins left="[^"]*"', '<pageMargins left="0,75"')],
        [('horizontal="general"', 'horizontal="General"')],
        [("<workbookView ", '<workbookView WindowWidth="9" ')],
        [("gift from", "gift_x000D_\nfrom")],
    ],
    ids=[
        "strict",
        "empty fill",
        "font",
        "properties",
        "wrong size",
        "filter",
        "list",
        "margin",
        "case",
        "view",
        "line break",
    ],
)
def test_xlsx_as_other_programs_write_it(tmp_path, changes):
    assert load_pack(edited(SAMPLES / "typed.xlsx", tmp_path, *changes)).cards == load_pack(CLEAN).cards


def test_a_workbook_with_macros_is_read_in_a_folder_too(tmp_path):
    (tmp_path / "cards.xlsm").write_bytes(TEMPLATES[".xlsx"].read_bytes())
    assert load_pack(tmp_path).cards.keys() == load_pack(TEMPLATES[".xlsx"]).cards.keys()
