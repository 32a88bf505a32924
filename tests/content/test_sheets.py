import datetime
import random
import zipfile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from tests.content.sample_pack import write_pack
from tests.content.sample_sheet import CLEAN, SAMPLES, sample_rows, write_csv
from worldwise_wonders.content.questions.judge import Verdict, judge_joker
from worldwise_wonders.content.questions.packs import PackError, load_pack
from worldwise_wonders.content.questions.sheets.columns import WHAT_A_CARD_IS, template_headings
from worldwise_wonders.content.questions.sheets.workbook import read_workbook
from worldwise_wonders.content.questions.template import TEMPLATES


def problems(path):
    with pytest.raises(PackError) as raised:
        load_pack(path, check_pictures=True)
    return [problem.removeprefix(str(path)).lstrip(",: ") for problem in raised.value.problems]


def first_card(folder, **changes):
    return next(iter(load_pack(write_csv(folder, sample_rows(**changes))).cards.values()))


def write_xlsx(folder, row, column, value, number_format=None, *result):
    with xlsxwriter.Workbook(folder / "pack.xlsx") as book:
        sheet = book.add_worksheet()
        for index, values in enumerate(sample_rows()):
            sheet.write_row(index, 0, values)
        sheet.write(row, column, value, book.add_format({"num_format": number_format or "General"}), *result)
    return folder / "pack.xlsx"


def test_a_row_becomes_a_card():
    liberty, everest, chambord = load_pack(CLEAN).cards.values()
    assert (liberty.countries, liberty.lat, liberty.lon, liberty.difficulty) == (
        ("USA",),
        40.6892,
        -74.0445,
        1,
    )
    assert liberty.questions[1].choices == ("1886", "1876", "1906")
    assert (everest.countries, everest.continent) == (("NPL", "CHN"), "Asia")
    assert (everest.joker.number, everest.joker.unit, everest.joker.tolerance) == (8849, "m", 100)
    assert judge_joker(everest.joker, "29,000 ft").verdict is Verdict.RIGHT
    assert (chambord.lat, chambord.lon, chambord.joker.answers) == (
        None,
        None,
        ("Leonardo da Vinci", "Leonardo"),
    )


@pytest.mark.parametrize("name", ["typed.xlsx", "typed.ods", "semicolons-1252.csv"])
def test_files_saved_by_libreoffice_give_the_clean_cards(name):
    """The workbooks have dates, percentages and formulas, a merged title, and four sheets, one hidden."""
    assert load_pack(SAMPLES / name).cards == load_pack(CLEAN).cards


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "mac_roman"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_an_untidy_csv_gives_the_clean_cards(tmp_path, encoding, delimiter):
    headings, *cards = sample_rows(Latitude="40,6892", Footnote_2="n/a")
    headings = [f" {heading.upper().replace(' ', '_')}" for heading in headings]
    rows = [["Class 5, summer term"], [], headings[::-1], ["", ""], *(card[::-1] for card in cards), []]
    path = write_csv(tmp_path, [*rows, headings[::-1]], encoding=encoding, delimiter=delimiter)
    assert load_pack(path).cards == load_pack(CLEAN).cards


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(
            ("cp1252", name)
            for name in (
                "It’s",
                "Þingvellir",
                "São Tomé",
                "Wait…then—go",
                "20 °C, £5, 3 km²",
                "L’Élysée",
                "Größe",
                "Tromsø",
                "“A”",
                "Iguaçu à côté",
            )
        ),
        ("cp1250", "Zamek położony nad Wisłą"),
        ("cp1251", "Московский Кремль в России"),
        ("cp1253", "Ακρόπολη Ελλάδα"),
        ("cp932", "日本の富士山"),
    ],
)
def test_other_code_pages_are_found_and_the_guess_is_shown(tmp_path, encoding, name):
    pack = load_pack(write_csv(tmp_path, sample_rows(Wonder=name)[:2], encoding=encoding))
    assert [card.name for card in pack.cards.values()] == [name]
    assert f"read as {encoding}" in pack.remarks[0]


def test_the_templates_hold_the_same_sound_cards_under_todays_headings():
    packs = [load_pack(path, check_pictures=True) for path in TEMPLATES.values()]
    assert [(len(pack.cards), pack.remarks, pack.cards) for pack in packs] == [(2, (), packs[0].cards)] * 3
    assert TEMPLATES[".csv"].read_text("utf-8-sig").splitlines()[4].split(",") == template_headings()
    for suffix in (".xlsx", ".ods"):
        headings = read_workbook(TEMPLATES[suffix].read_bytes(), [])[0].rows[4]
        assert [cell.text for cell in headings.values()] == template_headings()


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Croatia, Bosnia and Herzegovina", "HRV BIH"),
        ("Trinidad & Tobago and Guyana", "TTO GUY"),
        ("Guinea / Guinea-Bissau;", "GIN GNB"),
        ("Kenya, Uganda, and Tanzania", "KEN UGA TZA"),
        ("deutschland\nFRA", "DEU FRA"),
        ("Scotland", "GBR"),
    ],
)
def test_countries_are_written_by_name(tmp_path, text, codes):
    assert first_card(tmp_path, Country=text).countries == tuple(codes.split())


@pytest.mark.parametrize(
    ("lat", "lon"),
    [
        ("40,5", "−74,25"),
        ("40.5° N", "74.25 west"),
        ("40°30′00″N", "W 74° 15'"),
        ("4.05E+01", "-７４.２５"),
        ("40.5, -74.25", ""),
        ("40°30'00.0\"N 74°15'00.0\"W", ""),
    ],
)
def test_coordinates_as_people_write_them(tmp_path, lat, lon):
    card = first_card(tmp_path, Latitude=lat, Longitude=lon)
    assert (card.lat, card.lon) == (40.5, -74.25)


@pytest.mark.parametrize(
    ("question", "answer", "tolerance", "read"),
    [
        ("How high?", "8,849 metres", "0,1 km", (8849, "m", 100)),
        ("How many?", "2,5 million", "10%", (2_500_000, "", 250_000)),
        ("How much?", "71%", "5%", (71, "", 5)),
        ("How large?", "450 km²", "", (450, "km2", 0)),
        ("How many?", "about 300 steps", "±20", (300, "", 20)),
        ("In which year?", "1886", "", (1886, "year", 0)),
        ("When?", "280 BC", "5", (-280, "year", 5)),
        ("How many visit in a year?", "5000", "", (5000, "", 0)),
        ("Which address?", "10 Downing Street", "", (None, "", 0)),
    ],
)
def test_a_joker_in_numbers_is_recognised(tmp_path, question, answer, tolerance, read):
    joker = first_card(
        tmp_path, Joker_question=question, Joker_answer=answer, Joker_tolerance=tolerance
    ).joker
    assert (joker.number, joker.unit, joker.tolerance) == read


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.1 + 0.2, None, "0.3"),
        (1234567, "#,##0", "1,234,567"),
        (2 / 3, "0.0%", "66.7%"),
        (1.5, "# ?/?", "1 1/2"),
        (25, "[$€-407]0.00;[Red]-0.00", "€25.00"),
        (450, '0" km2"', "450 km2"),
        (True, None, "True"),
        (datetime.time(6, 30), "hh:mm", "6:30"),
        (datetime.date(1989, 11, 9), 14, "9 November 1989"),
    ],
)
def test_a_typed_cell_reads_as_it_is_shown(tmp_path, value, number_format, text):
    pack = load_pack(write_xlsx(tmp_path, 1, 5, value, number_format))
    assert pack.cards["statue-of-liberty"].questions[0].right == text


@pytest.mark.parametrize("name", ["broken.xlsx", "broken.ods"])
def test_a_workbooks_problems_come_at_once_with_row_and_column(name):
    date, formula, country = problems(SAMPLES / name)
    assert date.startswith("row 2, column F (Right answer 2): has been turned into a date")
    assert formula == "row 3, column S (Latitude): shows the error #DIV/0!"
    assert country.startswith("row 4, column B (Country)") and "did you mean France?" in country


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"Wonder": ""}, "row 2, column A (Wonder): is empty"),
        ({"Wonder": "mount everest"}, "row 3, column A (Wonder): is the same as that of an earlier card"),
        ({"Country": "Antarctica"}, "row 2, column U (Continent): is missing"),
        ({"Information": "#REF!"}, "row 2, column C (Information): shows the error #REF!"),
        ({"Picture": "gone.jpg"}, "row 2, column D (Picture): names 'gone.jpg', and there is no such file"),
        ({"Picture": "../x.jpg"}, "row 2, column D (Picture): must be a file in the pack's folder"),
        ({"Wrong_answer_2b": ""}, "row 2, column H (Wrong answer 2b): is empty"),
        ({"Wrong_answer_3b": "1886"}, "row 2, column M (Wrong answer 3b): repeats '1886'"),
        ({"Question_2": "Which is NOT true?"}, "row 2, column I (Footnote 2): is missing"),
        (
            {"Joker_answer": "copper"},
            "row 2, column Q (Joker tolerance): needs a joker answer that is a number",
        ),
        ({"Joker_tolerance": "some"}, "row 2, column Q (Joker tolerance): must be a number"),
        ({"Latitude": "40 E"}, "row 2, column S (Latitude): must be a number from -90 to 90"),
        ({"Longitude": ""}, "row 2, column T (Longitude): is missing"),
        ({"Difficulty": "4"}, "row 2, column V (Difficulty): must be 1, 2 or 3"),
    ],
)
def test_one_bad_cell_is_one_problem(tmp_path, changes, message):
    (problem,) = problems(write_csv(tmp_path, sample_rows(**changes)))
    assert problem.startswith(message)


def test_a_row_or_a_sheet_with_too_few_questions_is_told_once_what_a_card_is(tmp_path):
    rows = sample_rows()
    rows[1][9:18] = [""] * 9
    assert problems(write_csv(tmp_path, rows)) == [
        f"row 2: lacks question 3 and the joker. {WHAT_A_CARD_IS()}"
    ]
    (problem,) = problems(write_csv(tmp_path, [row[:9] for row in rows]))
    assert problem.startswith(f"row 1: has no columns for question 3 and the joker. {WHAT_A_CARD_IS()}")


def test_headings_are_reported_once_and_a_split_cell_is_noticed(tmp_path):
    rows = sample_rows()
    rows[0][2:4] = "", "Pictuer"
    rows[2].insert(2, "It is high")
    typo, missing, split = problems(write_csv(tmp_path, rows))
    assert typo == "row 1, column D: unknown heading 'Pictuer' (did you mean 'Picture'?)"
    assert missing == "row 1: no column is headed 'Information'"
    assert split.startswith("row 3, column W: lies beyond the last heading")


def test_what_is_left_out_or_guessed_is_remarked_on(tmp_path):
    rows = sample_rows(Longitude="74.0445", Joker_answer="9.300 cm")
    rows[0].append("Pupil")
    path = write_csv(tmp_path, [*rows, ["Week 2"]])
    column, number, pin, row = load_pack(path, check_pictures=True).remarks
    assert "'Pupil' is not used" in column
    assert "taken as 9.3, not 9300" in number
    assert "longitude -74.0445?" in pin
    assert "row 5: holds only 'Week 2'" in row


def test_a_country_on_two_continents_counts_as_on_its_main_one_unless_told(tmp_path):
    assert first_card(tmp_path, Country="Egypt").continent == "Africa"
    assert "(Continent): taken as Africa" in load_pack(tmp_path).remarks[0]
    assert first_card(tmp_path, Country="Turkey", Continent="europe").continent == "Europe"


def test_a_newer_format_is_refused(tmp_path):
    rows = sample_rows()
    rows[0].append("Format 2")
    assert "needs a newer version" in problems(write_csv(tmp_path, rows))[0]


def test_a_formula_that_was_never_worked_out_is_not_taken_for_an_empty_cell(tmp_path):
    assert "(Joker clue): holds a formula" in problems(write_xlsx(tmp_path, 1, 17, "=A2", None, ""))[0]


def test_a_folder_may_hold_several_kinds_and_excels_lock_file(tmp_path):
    write_csv(tmp_path, sample_rows())
    write_pack(tmp_path)
    (tmp_path / "~$pack.xlsx").write_bytes(b"\x05owner")
    assert len(load_pack(tmp_path).cards) == 4


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("old.xls", b"\xd0\xcf\x11\xe0" + bytes(40), "Save it as xlsx"),
        ("mac.numbers", b"PK", "Export it as xlsx"),
        ("cut.xlsx", (SAMPLES / "typed.xlsx").read_bytes()[:5000], "is damaged"),
        ("empty.csv", b"", "no row of headings"),
        ("photo.csv", bytes(range(256)), "Save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_named(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    assert message in problems(tmp_path / name)[0]


def test_huge_files_are_refused(tmp_path, monkeypatch):
    for name in ("huge.csv", "huge.toml"):
        with (tmp_path / name).open("wb") as file:
            file.truncate(21_000_000)
        assert "larger than 20 MB" in problems(tmp_path / name)[0]
    assert "row 1048576, column XFD" in problems(write_xlsx(tmp_path, 1_048_575, 16_383, "stray"))[0]
    with zipfile.ZipFile(tmp_path / "swollen.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", bytes(51_000_000))
    assert "unpacks to more than 50 MB" in problems(tmp_path / "swollen.ods")[0]
    monkeypatch.setattr("worldwise_wonders.content.questions.packs.MOST_CARDS", 2)
    assert problems(CLEAN) == ["row 4: a pack may hold 2 cards, and this is one more."]


def loads_or_says_why(path):
    try:
        return all(card.name and card.countries for card in load_pack(path).cards.values())
    except PackError as error:
        return all(problem.startswith(str(path)) for problem in error.problems)


@given(st.integers(0, 21), st.text(st.characters(codec="utf-8"), max_size=12) | st.text("0159.,-°'%EN ;/"))
def test_any_text_in_any_cell_gives_a_card_or_a_problem(tmp_path_factory, column, text):
    rows = sample_rows()
    rows[1][column] = text
    assert loads_or_says_why(write_csv(tmp_path_factory.mktemp("any"), rows))


@pytest.mark.parametrize("name", ["typed.xlsx", "typed.ods"])
def test_a_damaged_workbook_gives_cards_or_a_problem(tmp_path, name, tries=40):
    chance = random.Random(1)
    with zipfile.ZipFile(SAMPLES / name) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    for _ in range(tries):
        victim = chance.choice([it for it in members if it.startswith(("xl/", "content"))])
        data = bytearray(members[victim])
        for _ in range(3):
            data[chance.choice([at for at, byte in enumerate(data) if 48 <= byte <= 57])] = chance.choice(
                b"09e-"
            )
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            for member, content in (members | {victim: bytes(data)}).items():
                archive.writestr(member, content)
        assert loads_or_says_why(tmp_path / name)
