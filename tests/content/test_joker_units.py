import pytest

from tests.content.sample_sheet import sample_rows, write_csv
from worldwise_wonders.content.questions.judge import Verdict, judge_joker
from worldwise_wonders.content.questions.packs import load_pack


def pack_with(folder, question, answer, tolerance=""):
    rows = sample_rows(Joker_question=question, Joker_answer=answer, Joker_tolerance=tolerance)
    return load_pack(write_csv(folder, rows))


@pytest.mark.parametrize(
    ("question", "answer", "tolerance", "right", "wrong"),
    [
        ("How high are the falls, in metres?", "108", "20", ["108 m", "108m", "354 ft"], ["108 km"]),
        ("How high is it, in feet?", "354", "", ["354", "108 m"], ["354 m", "108"]),
        ("How high is it (m)?", "108", "", ["354 ft"], ["108 km"]),
        ("How many square miles?", "100", "", ["100", "259 km²"], ["100 km2"]),
        ("How long?", "5 miles", "", ["5", "8 km", "5 mi"], ["5 km"]),
        ("How high?", "354 ft", "20", ["108 m", "370"], ["354 metres", "380"]),
        ("How high?", "354 ft", "10 m", ["380"], ["390"]),
        ("How high?", "108 m", "+/- five", ["113"], ["114"]),
        ("How high?", "108 meter", "", ["108", "108 m"], ["108 ft"]),
        ("How high?", "108 m high", "5", ["110"], ["108 million"]),
        ("How high?", "108", "", ["108 m"], ["109 m"]),
        ("How hot?", "134 °F", "2", ["134", "57 C"], ["134 C"]),
        ("How hot?", "134 °F", "2 °C", ["137"], ["138", "100"]),
        ("How hot?", "56 °C", "2 °F", ["57"], ["58"]),
        ("How many visit?", "2.5m", "", ["2,500,000", "2.5 m"], ["2.5"]),
        ("How many works are in C major?", "12", "", ["12 kg"], ["13"]),
        ("How far below sea level?", "430 m", "10", ["430 m below sea level"], ["340 m below"]),
        ("How deep?", "430 m below sea level", "10", ["430", "425 m below"], ["340"]),
        ("At what height?", "-430 m", "", ["430 m below sea level"], ["430 m"]),
        ("How cold?", "-40 °C", "", ["40 below"], ["40"]),
        ("How warm?", "40 °C", "", ["40"], ["40 below"]),
    ],
)
def test_a_joker_is_judged_in_its_authors_unit(tmp_path, question, answer, tolerance, right, wrong):
    joker = pack_with(tmp_path, question, answer, tolerance).cards["statue-of-liberty"].joker
    assert {typed: judge_joker(joker, typed).verdict for typed in right + wrong} == (
        dict.fromkeys(right, Verdict.RIGHT) | dict.fromkeys(wrong, Verdict.WRONG)
    )


@pytest.mark.parametrize(("question", "told"), [("How high?", True), ("How high in feet?", False)])
def test_the_author_is_told_of_a_measure_without_a_unit(tmp_path, question, told):
    assert any("no unit" in remark for remark in pack_with(tmp_path, question, "108").remarks) == told


def test_a_drop_to_the_water_below_is_not_negative():
    assert judge_joker(load_pack().cards["preikestolen"].joker, "604 m below").verdict is Verdict.RIGHT
