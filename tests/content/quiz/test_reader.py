import pytest
import xlsxwriter
from PIL import Image

from tests.content.sample_sheet import CLEAN, SAMPLES, write_csv
from tests.content.test_workbooks import edited, ods_row
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.judge import Verdict
from worldwise_wonders.content.questions.packs import PackError
from worldwise_wonders.content.quiz.dealing import best_deck, own_quiz
from worldwise_wonders.content.quiz.marking import judge_typed
from worldwise_wonders.content.quiz.question import Question, Topic
from worldwise_wonders.content.quiz.reader import MOST_QUESTIONS, is_quiz_file, read_quiz
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.quiz.options import Options

PAIRS = [("Où est Zürich, la ville?", "Switzerland"), ("meander", "a bend, in a river"), ("2 + 2", "4")]
CHOICES = "Question,Answer 1,Answer 2,Answer 3,Correct answer\n"


def written(folder, text, name="quiz.csv"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def read(path):
    return [(it.text, it.answers, it.choices) for it in read_quiz(path).rows]


def problems(path):
    with pytest.raises(PackError) as error:
        read_quiz(path)
    return "\n".join(error.value.problems)


def workbook(folder, rows, suffix=".xlsx", corner=(0, 0)):
    if suffix == ".ods":
        table = f'<table:table table:name="Quiz">{"".join(map(ods_row, rows))}</table:table>'
        return edited(SAMPLES / "typed.ods", folder, ("(?s)<table:table .*</table:table>", table))
    with xlsxwriter.Workbook(folder / "quiz.xlsx") as book:
        sheet = book.add_worksheet()
        for index, row in enumerate(rows):
            sheet.write_row(corner[0] + index, corner[1], row)
    return folder / "quiz.xlsx"


@pytest.mark.parametrize("top", [[], [("Question", "Answer")], [("Term", "Definition")], [("Q", "A")]])
@pytest.mark.parametrize(
    "save",
    [
        write_csv,
        lambda *args: write_csv(*args, encoding="utf-8-sig", delimiter=";"),
        lambda *args: write_csv(*args, name="quiz.txt", encoding="utf-16", delimiter="\t"),
        workbook,
        lambda *args: workbook(*args, ".ods"),
    ],
)
def test_two_columns_read_alike_however_they_are_saved(tmp_path, top, save):
    path = save(tmp_path, top + PAIRS)
    assert read(path) == [(text, (answer,), ()) for text, answer in PAIRS]
    assert is_quiz_file(path)


@pytest.mark.parametrize(("between", "after"), [("\t", "\n"), ("\t", ";"), (" - ", "\n")])
def test_a_quizlet_export_quotes_nothing(tmp_path, between, after):
    cards = [('"Big Apple', "New York, USA"), ("delta", "a mouth"), ("fjord", "an inlet"), ("tor", "a rock")]
    path = written(tmp_path, after.join(map(between.join, cards)), "set.txt")
    assert read(path) == [(text, (answer,), ()) for text, answer in cards]


def test_kahoots_template(tmp_path):
    headings = [
        "",
        "Question - max 120 characters",
        *(f"Answer {it} - max 75 characters" for it in "1234"),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ]
    rows = [
        ["", "Quiz template"],
        ["", "Add questions, at least two answer alternatives, time limit and choose correct answers."],
        [],
        headings,
        [1, "Which are in Asia?", "Laos", "Peru", "Oman", "Mali", 30, "1,3"],
        [2, "How many poles has the Earth?", 2, 1, "", "", 5, 1],
        [3, "Which are even?", 2, 3, 4, "", 20, 1.3],  # A comma, as a German Excel reads it.
        *([number] for number in range(4, 101)),
    ]
    path = workbook(tmp_path, rows, corner=(1, 0))
    assert read(path) == [
        ("Which are in Asia?", ("Laos", "Oman"), ("Laos", "Peru", "Oman", "Mali")),
        ("How many poles has the Earth?", ("2",), ("2", "1")),
        ("Which are even?", ("2", "4"), ("2", "3", "4")),
    ]
    assert [it.seconds for it in read_quiz(path).rows] == [30, 5, 20]
    assert not read_quiz(path).remarks


def test_blookets_template(tmp_path):
    rows = [
        ["Blooket\nImport Template"],
        [
            *("Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"),
            *("Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)"),
        ],
        [1, "The capital of Peru?", "Cusco", "Lima", "Quito", 20, 2],
        [2, "The Nile flows south.", "True", "False", "", 20, 2],
        [3, "", "", "", "", 20, ""],
    ]
    assert read(write_csv(tmp_path, rows)) == [
        ("The capital of Peru?", ("Lima",), ("Cusco", "Lima", "Quito")),
        ("The Nile flows south.", ("False",), ("True", "False")),
    ]


def test_gimkits_template(tmp_path):
    rows = [
        ["Gimkit Spreadsheet Import Template"],
        ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"],
        ["The capital of Peru?", "Lima", "Cusco", "Quito"],
        ["How many poles?", "2", "1", ""],
    ]
    assert read(write_csv(tmp_path, rows)) == [
        ("The capital of Peru?", ("Lima",), ("Lima", "Cusco", "Quito")),
        ("How many poles?", ("2",), ("2", "1")),
    ]


@pytest.mark.parametrize(
    ("text", "answers", "choices"),
    [
        (CHOICES + "Q?,x,y,z,B", ("y",), ("x", "y", "z")),
        (CHOICES + "Q?,Po,Nile,Elbe,nile", ("Nile",), ("Po", "Nile", "Elbe")),
        (CHOICES + "Q?,Po,Nile,Elbe,A and C", ("Po", "Elbe"), ("Po", "Nile", "Elbe")),
        (CHOICES + "Q?,10,20,30,30", ("30",), ("10", "20", "30")),
        (CHOICES + "Q?,Po,Nile,Elbe,B) Nile", ("Nile",), ("Po", "Nile", "Elbe")),
        ('Question,Answer,Wrong answers\nQ?,Po,"Nile, Elbe, Don"', ("Po",), ("Po", "Nile", "Elbe", "Don")),
        ("Question,Type,A,B,Correct\nQ?,Multiple choice type,x,y,1", ("x",), ("x", "y")),
        ("Question,Type,A,B,Correct\nQ?,Typing,x,y,", ("x", "y"), ()),
        ("Correct（number）,Answer 2,Answer 1,Question\n1.0,y,x,Q?", ("x",), ("x", "y")),
        ("Frage;Antwort\nQ?;WAHR", ("Wahr",), ("Wahr", "Falsch")),
        ("Answer,Question\nUK; Britain,Q?", ("UK", "Britain"), ()),
    ],
)
def test_the_right_answer_is_given_in_many_ways(tmp_path, text, answers, choices):
    assert read(written(tmp_path, text)) == [("Q?", answers, choices)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CHOICES + "Q?,x,y,,3", "row 2, column E: has '3', and this row has no such choice"),
        (CHOICES + "Q?,x,y,z,1\nR?,Po,Nile,,Elbe", "row 3, column E: has 'Elbe', which is none of"),
        (CHOICES + "Q?,2,3,1,2", "could be a choice’s number or its text"),
        (CHOICES + "Q?,x,x,z,1", "row 2: has the choice 'x' twice"),
        (CHOICES + "Q?,x,y,z,", "row 2, column E: has no right answer"),
        (CHOICES + ",x,y,z,1", "row 2, column A: has no question"),
        ("Question,A,B,C,D,E,Correct\nQ?,v,w,x,y,z,A", "row 2: has more than 4 choices"),
        ("Question,Option 1,Option 2\nQ?,x,y", "no column says which choice is right"),
        ("Question,Answer\nWhere?,Nice,France", "row 2, column C: lies beyond"),
        ("Question,Answer,Time\nQ?,x,soon", "row 2, column C: has 'soon'. A time limit"),
        ("Question,Answer,Picture\nQ?,x,lost.png", "no such picture"),
        ("Question,Answer,Picture\nQ?,x,quiz.csv", "cannot be read as a picture"),
        ("Question,Answer\n" + "Q" * 301 + ",x", "longer than the 300 characters"),
        ("Question,Answer\n" + "Q?,x\n" * (MOST_QUESTIONS + 1), "more than 1,000 questions"),
        ('Q?,x\n"To be?,Hamlet\nR?,y\nWho said "Eureka"?,z', "row 2 has a quotation mark that is left open"),
        ("France\nSpain", "has only one column"),
        ("Q?,x,y,z\nR?,x,y,z", "no headings that say what they hold"),
        ("Question,Answer\n", "holds no questions"),
    ],
    ids=lambda it: it[-30:],
)
def test_a_fault_names_its_row_and_cause(tmp_path, text, message):
    assert message in problems(written(tmp_path, text))


def test_every_fault_is_listed_in_the_order_of_the_rows(tmp_path):
    path = written(tmp_path, "Question,Answer\nQ?,\n" + "R?,x\n" * 8 + "S?,x,y\n,x")
    assert [line.split("row ")[1].split(",")[0] for line in problems(path).splitlines()] == ["2", "11", "12"]


def test_a_picture_is_found_beside_the_quiz_and_nowhere_else(tmp_path):
    (tmp_path / "week").mkdir()
    for name in ("week/Delta.png", "private.png"):
        Image.new("RGB", (8, 8)).save(tmp_path / name)
    text = "Question,Answer,Image\nQ?,x,Delta.png\nR?,x,https://example.org/a.png"
    own = read_quiz(written(tmp_path / "week", text))
    assert [it.picture for it in own.rows] == [(tmp_path / "week/Delta.png").resolve(), None]
    assert "row 3, column C: is a web address" in own.remarks[0]
    assert "no such picture" in problems(written(tmp_path / "week", text.replace("Delta", "../private")))


def test_a_pack_of_wonders_is_no_quiz():
    assert not is_quiz_file(CLEAN)
    assert "Play it in Wonders" in problems(CLEAN)


def test_an_answer_that_names_a_place_is_asked_on_the_map_that_suits_it(tmp_path):
    rows = read_quiz(written(tmp_path, "Lima?,Peru\nQuito?,ecuador\nA bend?,Meander")).rows
    deck = best_deck(rows)
    assert deck is load_deck("americas")
    questions = own_quiz("Week", rows, deck, Options(), Chance(1)).questions
    assert [it.places for it in questions] == [("Peru",), ("Ecuador",), ()]
    assert not own_quiz("Week", rows, deck, Options(on_map=False), Chance(1)).decks
    assert best_deck(rows[2:]) is None


def test_a_definition_is_chosen_among_other_rows_answers(tmp_path):
    rows = read_quiz(written(tmp_path, "meander,a bend in a river\ntor,a rock on a hill\n2 + 2,4")).rows
    meander, _, sum_ = own_quiz("Week", rows, None, Options(), Chance(1)).questions
    assert {"a bend in a river", "a rock on a hill"} <= set(meander.choices)
    assert sum_.is_typed


def test_choices_are_shuffled_unless_their_order_matters(tmp_path):
    text = CHOICES + "Q?,x,y,z,1\nR?,x,y,All of the above,3\nS?,True,False,,1"
    rows = read_quiz(written(tmp_path, text)).rows
    deals = [own_quiz("Week", rows, None, Options(), Chance(seed)).questions for seed in range(20)]
    assert [len({deal[at].choices for deal in deals}) > 1 for at in range(3)] == [True, True, False]
    assert {deal[1].choices[2] for deal in deals} == {"All of the above"}


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("5 - 3,2\n7 - 4,3\n9 - 1,8", [("5 - 3", "2"), ("7 - 4", "3"), ("9 - 1", "8")]),
        (
            "tor,a rock, on a hill\nNice, France?,a town",
            [("tor", "a rock, on a hill"), ("Nice, France?", "a town")],
        ),
        ("Pi?;3,14\nHalf?;0,5", [("Pi?", "3,14"), ("Half?", "0,5")]),
        (
            "USA?;Washington, D.C.\nIn 1990, who?;Kohl",
            [("USA?", "Washington, D.C."), ("In 1990, who?", "Kohl")],
        ),
        (
            "Hund\tdog\nLand\tcountry\nNobelium\tNo",
            [("Hund", "dog"), ("Land", "country"), ("Nobelium", "No")],
        ),
        ("Question,Answer,Option 1,Option 2\n2+1?,3,4,5\n1+1?,2,7,8", [("2+1?", "3"), ("1+1?", "2")]),
        ("Question,A,B,Correct answer(s)\n1+1?,2,3,2\n5+5?,10,11,10", [("1+1?", "2"), ("5+5?", "10")]),
    ],
)
def test_a_file_that_could_be_read_two_ways_is_read_as_it_was_meant(tmp_path, text, rows):
    assert [(question, *answers) for question, answers, _ in read(written(tmp_path, text))] == rows


def test_true_comes_first_whichever_is_right(tmp_path):
    rows = read_quiz(written(tmp_path, "Question,Correct,Wrong\nQ?,True,False\nQ?,False,True")).rows
    assert {it.choices for it in own_quiz("Week", rows, None, Options(), Chance(1)).questions} == {
        ("True", "False")
    }
    assert rows[0].subject != rows[1].subject


@pytest.mark.parametrize(
    "row",
    [
        "Thailand's former name?,Siam",
        "Who led?,Chad",
        "Capital of the USA?,Washington",
        "Country,Capital\nUSA,Washington",
        "Name the Dead Sea’s river.,Jordan",
        "Largest ocean?,Pacific",
    ],
)
def test_an_answer_that_only_sounds_like_a_place_is_not_asked_on_the_map(tmp_path, row):
    assert best_deck(read_quiz(written(tmp_path, row)).rows) is None


@pytest.mark.parametrize(
    ("answer", "typed", "is_right"),
    [
        ("Meander", "a MEANDER.", True),
        ("Zürich", "zurich", True),
        ("1,000", "1000", True),
        ("hablaba", "hablabas", False),
        ("it’s", "it's", True),
        ("it’s", "its", False),
        ("2^3", "23", False),
    ],
)
def test_a_slip_in_a_teachers_own_answer_is_for_the_table_to_forgive(answer, typed, is_right):
    verdict, _ = judge_typed(Question(Topic.OWN, "id", (answer,), text="What?"), None, typed)
    assert (verdict is Verdict.RIGHT) == is_right


def test_a_heading_that_says_what_is_wanted_is_shown_with_each_question(tmp_path):
    assert [it.title for it in read_quiz(written(tmp_path, "Country,Capital\nPeru,Lima")).rows] == ["Capital"]


def test_a_question_that_needs_its_choices_keeps_them_when_answers_are_typed(tmp_path):
    text = CHOICES + "Q?,x,y,z,1\nWhich are red?,x,y,z,1 and 2\nWhich of these is red?,x,y,z,1"
    quiz = own_quiz("Week", read_quiz(written(tmp_path, text)).rows, None, Options(typed=True), Chance(1))
    assert [it.is_typed for it in quiz.questions] == [True, False, False]
