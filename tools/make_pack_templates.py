"""Writes assets/templates. Needs XlsxWriter, and LibreOffice's `soffice` for the ods file."""

import csv
import subprocess
import tempfile
from datetime import datetime
from pathlib import Path

import xlsxwriter

from worldwise_wonders.content.questions.sheets.columns import COLUMNS, WHAT_A_CARD_IS, template_headings
from worldwise_wonders.content.questions.template import TEMPLATES

EXAMPLES = (
    {
        "Wonder": "Victoria Falls",
        "Country": "Zambia and Zimbabwe",
        "Information": "The Zambezi drops into a narrow gorge on the border between two countries.",
        "Question 2": "What does the local name, Mosi-oa-Tunya, mean?",
        "Right answer 2": "The smoke that thunders",
        "Wrong answer 2a": "The silver curtain",
        "Wrong answer 2b": "The end of the river",
        "Question 3": "Which one of these is NOT true?",
        "Right answer 3": "It freezes in winter",
        "Wrong answer 3a": "It makes rainbows by moonlight",
        "Wrong answer 3b": "A railway crosses its gorge",
        "Footnote 3": "It lies in the tropics, and never freezes.",
        "Joker question": "How high are the falls, in metres?",
        "Joker answer": "108 m",
        "Joker tolerance": "20",
        "Joker clue": "About as long as a football pitch.",
        "Latitude": "-17.924",
        "Longitude": "25.857",
        "Difficulty": "2",
    },
    {
        "Wonder": "Château de Chambord",
        "Country": "France",
        "Information": "The largest château of the Loire valley was begun in 1519 for King Francis I.",
        "Question 2": "What was it built as?",
        "Right answer 2": "A hunting lodge",
        "Wrong answer 2a": "A monastery",
        "Wrong answer 2b": "A prison",
        "Question 3": "What is special about its main staircase?",
        "Right answer 3": "It is a double spiral",
        "Wrong answer 3a": "It is made of glass",
        "Wrong answer 3b": "It leads nowhere",
        "Joker question": "Which painter of the Mona Lisa may have inspired its staircase?",
        "Joker answer": "Leonardo da Vinci; Leonardo; da Vinci",
    },
)
# Above the headings, where the game reads nothing.
NOTES = (
    f"Each row is a card. {WHAT_A_CARD_IS.english}",
    "Question 1 is always “In which country is this wonder?”, so the Country column is all that it needs.",
    "Delete the two example cards or write over them. Keep the headings.",
    "Leave the column “Format 1” empty: its heading tells the game which version of this sheet it is.",
)
STEPS = (
    "Each row of the sheet Cards is one card. Write over the two examples, or delete them.",
    "Keep the headings. Columns with a dark heading must be filled in; the others may stay empty.",
    "Put your photos in the same folder as this file. Do not paste them into it.",
    "To play, drop this file on the game's window. Any problems are listed by row and column.",
)
_WIDE = ("Information", "Question", "Joker question")
_NARROW = ("Joker tolerance", "Latitude", "Longitude", "Continent", "Difficulty", "Format")


def example_rows() -> list[list[str]]:
    return [[*(example.get(column.heading, "") for column in COLUMNS), ""] for example in EXAMPLES]


def write_csv(path: Path) -> None:
    # Without the byte order mark, Excel garbles accents.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([*([note] for note in NOTES), template_headings(), *example_rows()])


def write_xlsx(path: Path) -> None:
    with xlsxwriter.Workbook(path) as book:
        book.set_properties({"title": "Question pack", "created": datetime(2026, 1, 1)})
        # Cells are formatted as text, so that 1/2 and 3-4 do not become dates.
        plain = {"num_format": "@", "text_wrap": True, "valign": "top"}
        text = book.add_format(plain)
        required = book.add_format(plain | {"bold": True, "bg_color": "#0F4C52", "font_color": "#FFFFFF"})
        optional = book.add_format(plain | {"bold": True, "bg_color": "#EFE4C8"})
        cards = book.add_worksheet("Cards")
        top, aside = len(NOTES), book.add_format({"italic": True})
        cards.write_column(0, 0, NOTES, aside)
        cards.freeze_panes(top + 1, 1)
        cards.set_row(top, 34)
        for index, heading in enumerate(template_headings()):
            width = 40 if heading.startswith(_WIDE) else 16 if heading.startswith(_NARROW) else 24
            cards.set_column(index, index, width, text)
            is_required = index < len(COLUMNS) and COLUMNS[index].required
            cards.write_string(top, index, heading, required if is_required else optional)
        for index, column in enumerate(COLUMNS):
            tip = {"validate": "any", "input_title": column.heading, "input_message": column.advice}
            cards.data_validation(top + 1, index, 1000, index, tip)
        for row, values in enumerate(example_rows(), top + 1):
            cards.write_row(row, 0, values, text)

        guide = book.add_worksheet("How to fill it in")
        guide.set_column(0, 0, 22, text)
        guide.set_column(1, 1, 100, text)
        for row, step in enumerate(STEPS):
            guide.write_row(row, 0, [f"Step {row + 1}", step], text)
        for row, column in enumerate(COLUMNS, len(STEPS) + 1):
            guide.write_string(row, 0, column.heading, required if column.required else optional)
            guide.write_string(row, 1, column.advice, text)


def convert_to_ods(xlsx: Path) -> None:
    with tempfile.TemporaryDirectory() as profile:
        options = [f"-env:UserInstallation={Path(profile).as_uri()}", "--headless", "--convert-to", "ods"]
        subprocess.run(["soffice", *options, "--outdir", xlsx.parent, xlsx], check=True)


if __name__ == "__main__":
    TEMPLATES[".csv"].parent.mkdir(exist_ok=True)
    write_csv(TEMPLATES[".csv"])
    write_xlsx(TEMPLATES[".xlsx"])
    convert_to_ods(TEMPLATES[".xlsx"])
