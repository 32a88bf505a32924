"""The commands `quiz` and `results`."""

import csv
import json

import pytest
from typer.testing import CliRunner

from tests.matches.quizzes import finished, new_quiz
from worldwise_wonders.cli import app
from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.result_sheet import result_csv
from worldwise_wonders.storage.results import results_folder, store_result


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def listed(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_a_topic_is_listed_whole_or_in_part():
    questions = listed("quiz", "capitals", "--deck", "world")["questions"]
    (australia,) = (it for it in questions if it["place"] == "Australia")
    assert (australia["text"], australia["answers"]) == ("What is the capital of Australia?", ["Canberra"])
    assert {"Canberra", "Sydney"} < set(australia["choices"])
    few = listed("quiz", "Flags", "--count", 3, "--seed", 5)
    assert len(few["questions"]) == 3
    assert few == listed("quiz", "flags", "--count", 3, "--seed", 5) != listed("quiz", "flags", "--count", 3)


@pytest.mark.parametrize("command", ["quiz", "cards"])
def test_a_file_is_listed_by_either_command(tmp_path, command):
    path = tmp_path / "week.csv"
    path.write_text("Question,Answer\nWhere is [bold]Porto?,Portugal\nA bend?,Meander")
    questions = listed(command, path)["questions"]
    assert [(it["answers"], it["place"]) for it in questions] == [
        (["Portugal"], "Portugal"),
        (["Meander"], None),
    ]
    assert "[bold]Porto" in run(command, path).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("quiz mountains", "neither a file nor a topic"),
        ("quiz lost.csv", "lost.csv"),
        ("quiz find --deck atlantis", "There is no deck"),
        ("quiz find --encoding cp1250", "--encoding is for"),
        ("play quiz --topic mountains", "There is no topic"),
        ("play quiz --topic flags --pack a.csv", "not both"),
        ("play wonders --topic flags", "--topic is for quiz"),
        ("results nothing", "No finished quiz has the id"),
        ("results --out a.csv", "No quiz has been finished"),
        ("results --out a.pdf", "ends in .csv"),
    ],
)
def test_a_mistake_is_named(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=message):
        run(*arguments.split())


def test_results_are_listed_newest_first_and_a_damaged_one_hides_no_other():
    assert listed("results") == []
    matches = [finished(new_quiz(topic), lambda seat, number: number >= seat) for topic in ("find", "flags")]
    for match in matches:
        store_result(match.record())
    (results_folder() / "torn.json").write_text('{"format": 1, "id": ')
    assert "torn.json" in run("results").stderr
    found = listed("results")
    assert [it["id"] for it in found] == [it.id for it in reversed(matches)]
    assert (found[0]["players"], found[0]["questions"], found[0]["scores"]) == (["Ada", "Ben"], 3, [3, 2])
    assert [it["right"] for it in listed("results", matches[0].id)["answers"]][:2] == [
        [True, False],
        [True] * 2,
    ]
    assert "✗✓✓" in run("results", matches[0].id).stdout


def test_names_and_answers_stay_text_in_the_export(tmp_path):
    rows = [("=SUM(A1)", "=1+1"), ("Agent?", "007"), ('Half, "exactly"?', "1/2")]
    match = new_quiz(rows, ["@Zoë", "-Blue"], teams=[("+Ada", "Cy"), ("Ben",)])
    store_result(finished(match, lambda seat, _: seat == 0).record())
    run("results", "--out", tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        top, team, ada, cy, blue, _, key = csv.reader(file)
    assert top[6::2] == ["1. =SUM(A1)", "2. Agent?", '3. Half, "exactly"?']
    assert team == ["'@Zoë", "", "3", "3", "3", "0", "'=1+1", "1", "'007", "1", "'1/2", "1"]
    assert (ada[:4], cy[6:], blue[:3]) == (
        ["'+Ada", "'@Zoë", "2", "2"],
        ["", "", "'007", "1", "", ""],
        ["'-Blue", "", "0"],
    )
    assert key[6::2] == team[6::2]


@pytest.mark.parametrize(
    ("answer", "cell"),
    [(it, f"'{it}") for it in ("May 1945", "1.5.2020", "3.10", "1 1/2", "50%", "(5)", "1e5", "4 pm", "-3")]
    + [(it, it) for it in ("1945", "3.14", "K2", "May")],
)
def test_only_what_a_spreadsheet_would_change_gets_an_apostrophe(answer, cell):
    sheet = result_csv(finished(new_quiz([("What?", answer)])).record()).decode("utf-8-sig")
    assert list(csv.reader(sheet.splitlines()))[-1][6] == cell
