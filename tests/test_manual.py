"""The links of the README and the manual lead somewhere, and no command or flag is left out."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from worldwise_wonders.cli import app

pytestmark = pytest.mark.quick

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
COMMANDS = {name: command for name, command in get_command(app).commands.items() if not command.hidden}


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each relative link."""
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path if path else page).resolve(), anchor


def broken_links(page):
    return [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", [README, *MANUAL], ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Which one?\n[a](#which-one) [b](page.md#which-one) [c](#other) [d](gone.md)", "utf-8")
    assert broken_links(page) == [("page.md", "other"), ("gone.md", "")]


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in MANUAL} <= {file for file, _ in links(README)}


def test_pages_named_in_code_and_recipes_exist():
    folders = ("worldwise_wonders", "tests", "tools", "maps/recipes")
    files = [
        file for folder in folders for kind in ("*.py", "*.toml") for file in (ROOT / folder).rglob(kind)
    ]
    named = {page for file in files for page in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))}
    assert named
    assert {page for page in named if not (ROOT / page).is_file()} == set()


@pytest.mark.parametrize("name", COMMANDS)
def test_the_page_of_commands_has_every_command_and_flag(name):
    sections = prose(ROOT / "docs" / "commands.md").split("\n## ")
    [section] = [section for section in sections if name in section.partition("\n")[0].split()]
    options = [option for option in COMMANDS[name].params if not getattr(option, "hidden", False)]
    flags = {flag for option in options for flag in option.opts if flag.startswith("--")}
    assert flags - set(re.findall(r"--[\w-]+", section)) == set()
