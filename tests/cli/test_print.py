import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.art.printing import sheets
from worldwise_wonders.art.printing import worldwise_kit
from worldwise_wonders.cli import app
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import ASSETS


def run(*arguments):
    return CliRunner().invoke(app, ["print", *map(str, arguments)], catch_exceptions=False)


def test_a_deck_is_written_to_a_new_folder(tmp_path):
    out = tmp_path / "class 4b" / "Europe.PDF"
    result = run("Europe", "--out", out, "--paper", "Letter")
    pages = sheets.pages_of(out.read_bytes())
    assert sheets.size_of(pages[0]) == pytest.approx(sheets.PAPERS["letter"], abs=0.01)
    assert f"{len(pages)} pages" in result.stdout
    assert f"pages 3 to {len(pages)} on both sides" in result.stdout
    assert out.stat().st_size < 20e6


def test_the_spreadsheet_template_is_printed_though_it_lacks_pictures_and_a_pin(tmp_path):
    out = tmp_path / "quiz.pdf"
    run("wonders", "--pack", ASSETS / "templates" / "question-pack.xlsx", "--out", out)
    pages = sheets.pages_of(out.read_bytes())
    assert sheets.pictures_on(pages[1])[0].dpi == pytest.approx((300, 300), abs=0.2)
    assert "Château de Chambord" in sheets.text_on(pages[10])
    assert "Zambia and Zimbabwe" in sheets.text_on(pages[11])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("atlantis --out kit.pdf", "There is no deck 'atlantis'"),
        ("europe --out kit.docx", "ends in .pdf"),
        ("europe --out folder.pdf", "ends in .pdf"),
        ("europe --out kit.pdf/inside.pdf", "is not a folder"),
        ("europe --out kit.pdf --pack quiz.csv", "--pack is for wonders"),
        ("wonders --out kit.pdf --pack quiz.csv", "quiz.csv"),
        ("europe --out kit.pdf --encoding cp1250", "is for wonders"),
        ("wonders --out kit.pdf --pack quiz.csv --encoding elvish", "not a known encoding"),
        ("wonders --out kit.pdf --mix", "--mix needs"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kit.pdf").write_text("earlier")
    (tmp_path / "folder.pdf").mkdir()
    with pytest.raises(UserError, match=message):
        run(*arguments.split())
    assert (tmp_path / "kit.pdf").read_text() == "earlier"
    assert len(list(tmp_path.iterdir())) == 2


def test_an_interrupted_run_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(worldwise_kit, "card_image", interrupt)
    out = tmp_path / "kit.pdf"
    out.write_text("earlier")
    assert run("europe", "--out", out).exit_code != 0
    assert out.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [out]


def test_a_pdf_that_a_viewer_holds_is_named_before_any_drawing(tmp_path, monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Access is denied")

    out = tmp_path / "kit.pdf"
    out.write_text("earlier")
    monkeypatch.setattr("worldwise_wonders.held_files.PATIENCE_SECONDS", 0)
    monkeypatch.setattr(worldwise_kit, "print_deck", lambda *_: pytest.fail("It was drawn."))
    if sys.platform != "win32":  # Other systems let an open file be replaced.
        monkeypatch.setattr(Path, "replace", deny)
    with out.open("rb"), pytest.raises(UserError, match=r"kit\.pdf: is open in another program.*Close it"):
        run("europe", "--out", out)
    assert out.read_text() == "earlier"
