"""Every sentence that a user reads is a whole message, which the catalogue tool can find."""

import io

import pytest
from babel.messages.pofile import read_po

from tests.message_checks import Fault, findings_in, findings_under
from tools.messages import Entry, entries_in_source, extract
from tools.translations import template_text


@pytest.mark.parametrize("fault", Fault, ids=lambda fault: fault.name.lower())
def test_the_package_is_free_of(fault):
    assert [str(finding) for finding in findings_under() if finding.fault is fault] == []


@pytest.mark.quick
@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("tr(text)", Fault.NOT_LITERAL),
        ('tr(f"{name} passes.")', Fault.NOT_LITERAL),
        ('trn("{count} card", many, 2)', Fault.NOT_LITERAL),
        ('tr("{} passes.")', Fault.PLACEHOLDERS),
        ('tr("{seat.name} passes.", seat=seat)', Fault.PLACEHOLDERS),
        ('tr("{name} passes.")', Fault.PLACEHOLDERS),
        ('tr("Pass", name=name)', Fault.PLACEHOLDERS),
        ("PASSES(who=name)", Fault.PLACEHOLDERS),
        ('Label(rect, "Back")', Fault.UNMARKED),
        ('say("It is your turn.")', Fault.UNMARKED),
        ('say(f"{name} passes.")', Fault.UNMARKED),
        ('say(f"Round {number}")', Fault.UNMARKED),
        ('tr("Play {card}", card="a wild")', Fault.UNMARKED),
        ('raise UserError("cannot " + verb)', Fault.UNMARKED),
        ('tr("Play") + " " + name', Fault.GLUED),
        ("""f"{count} {tr('cards')}" """, Fault.GLUED),
        ("""f"{name} {tr('passes.')}" """, Fault.GLUED),
        ('tr("No cards") + "."', Fault.GLUED),
        ('tr("Wait a turn.").replace(old, new)', Fault.ALTERED),
        ("reason.capitalize()", Fault.ALTERED),
    ],
)
def test_each_fault_is_found(code, fault):
    source = f'PASSES = Message("{{name}} passes.")\ndef act():\n    {code}'
    assert {finding.fault for finding in findings_in(source)} == {fault}


@pytest.mark.quick
@pytest.mark.parametrize(
    "source", ['A = tr("Back")', 'class A:\n    b = [tr("Back")]', 'def a(b=tr("Back")): ...']
)
def test_translating_at_import_is_found(source):
    assert [finding.fault for finding in findings_in(source)] == [Fault.AT_IMPORT]


@pytest.mark.quick
@pytest.mark.parametrize(
    "code",
    [
        '"""Says what it does."""',
        'trn("One card", "{count} cards", number)',
        'trc("a verb", "Play {card}", card=card)',
        'tr("It is late.") + " " + tr("Go to bed.")',
        """f"{path}: {tr('It is empty.')}" """,
        'Button(rect, text, key=f"seat:{number}")',
        'typer.Option(help="The deck to use.")',
        'assert ready, "It was not dealt."',
        'open("deck.json", encoding="utf-8")',
        'kind = "Polygon"  # Not a message: a keyword of GeoJSON.',
        '# Not a message: headings that we read.\n    names = [\n"Right answer",\n"Clue"]',
    ],
)
def test_sound_code_passes(code):
    assert findings_in(f"def act():\n    {code}") == []


@pytest.mark.quick
def test_messages_are_found_wherever_they_stand():
    source = """
# Translators: a button that
# ends the turn.
PASS = Message("Pass")
def act():
    # An ordinary comment.
    return f"{tr('{name} wins.', name=trc('seat', 'You'))}", words.trn("One card", "{count} cards", 2)
"""
    assert list(entries_in_source(source, "a.py")) == [
        Entry("a.py", "Pass", comment="Translators: a button that ends the turn."),
        Entry("a.py", "{name} wins."),
        Entry("a.py", "You", context="seat"),
        Entry("a.py", "One card", "{count} cards"),
    ]


def test_the_template_holds_messages_and_bundled_names_without_line_numbers():
    text = template_text(extract())
    catalogue = read_po(io.StringIO(text), abort_invalid=True)
    listing = catalogue["{others} and {last}"]
    assert listing.locations == [("worldwise_wonders/words/lists.py", None)]
    assert '#, python-brace-format\nmsgid "{others} and {last}"' in text
    assert "python-format" not in text
    assert "Date" not in text.partition("\n\n")[0]
    assert catalogue.get("Colossus of Rhodes", "ancient wonder")
    assert catalogue.get("The World", "deck")
