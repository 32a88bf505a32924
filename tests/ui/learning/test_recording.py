import errno
import threading
from collections import Counter

import pygame
import pytest

from tests.matches.tables import dealt, engine, force, hand_over, new_wonders
from tests.ui.driver import Driver
from tests.ui.learning.people import give_profile, grasps, stored
from tests.ui.test_saving import kept_table, leave_and_continue
from tests.ui.wonders.tables import asking, play_pack
from tests.ui.worldwise.tables import card_key, play_card, table_with
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.learning.record import record
from worldwise_wonders.learning.worldwise_evidence import worldwise_evidence
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import Border, CardQuestion, Display, Tally, profiles_path
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.storage.table import OwnAids

IBERIA = Border("europe", "Portugal", "Spain")


def play(ui, face):
    play_card(ui, card_key(ui.scene, face))


def test_a_true_play_counts_once_however_often_the_game_is_continued(ui):
    kept_table(ui)
    play(ui, "Spain")
    for _ in range(2):
        leave_and_continue(ui)
    ui.click("deck")
    assert grasps(ui) == {IBERIA: "likely"}
    kept_table(ui)
    play(ui, "Spain")
    assert grasps(ui) == {IBERIA: "known"}


def test_a_move_counts_once_when_two_windows_record_it_unaware_of_each_other(ui):
    match = table_with(ui, ["Spain", "Italy"], ["France", "Malta"]).match
    play(ui, "Spain")
    ui.click("deck")
    for book in [ProfileBook(lambda _: None, pytest.fail) for _ in range(2)]:
        record(match, book, worldwise_evidence)
        book.close()
    assert grasps(ui) == {IBERIA: "likely"}


def test_undo_counts_nothing_again(ui):
    match = kept_table(ui, ["Spain", "Italy"], [WILD, "Malta"]).match
    play(ui, "Spain")
    ui.settle()
    for _ in range(2):
        play(ui, WILD)
        ui.click("undo")
        assert len(match.history) == 1
    assert (grasps(ui), grasps(ui, "Ben")) == ({IBERIA: "likely"}, {})


@pytest.mark.parametrize(
    ("face", "ada", "ben"), [("Spain", "likely", "missed"), ("Italy", "missed", "likely")]
)
def test_whoever_loses_a_challenge_has_missed_that_border(ui, face, ada, ben):
    kept_table(ui)
    play(ui, face)
    ui.click("question:1")
    border = Border.between("europe", face, "Portugal")
    assert (grasps(ui), grasps(ui, "Ben")) == ({border: ada}, {border: ben})


def test_a_border_that_could_be_read_off_shows_nothing(ui):
    kept_table(ui, reference_sides=ReferenceSides.LEARNING)
    play(ui, "Spain")
    assert grasps(ui) == {}


def test_a_win_counts_once_though_two_windows_finish_the_game_and_a_rematch_is_a_new_one(ui):
    first = kept_table(ui, [WILD], ["France"]).match
    ui.app.autosave.check()
    other = Driver()
    other.click("continue")
    play(other, WILD)
    other.app.close()
    play(ui, WILD)
    ui.settle()
    ui.click("rematch")
    profile_set = stored(ui)
    assert [it.tallies for it in profile_set.profiles] == [{"worldwise": Tally(1, wins)} for wins in (1, 0)]
    assert list(profile_set.matches) == [first.id, ui.app.autosave.match.id]


def test_computers_unnamed_seats_and_guided_games_leave_no_trace(ui):
    table_with(ui, [WILD], ["France"])
    play(ui, WILD)
    ui.show(None)
    ui.click("teach:worldwise")
    match = kept_table(ui, [WILD], ["France"], names=["computer", "computer"]).match
    hand_over(match, [None, None])
    play(ui, WILD)
    play_pack(ui, [], load_pack(), 1)
    assert [seat.name for seat in ui.app.autosave.match.seats] == ["Red", "Blue"]
    assert stored(ui).profiles == []


@pytest.mark.parametrize("name", ["Violet", "Red", "Atlas"])
def test_a_typed_name_gets_a_profile_even_if_it_is_a_colours_or_a_computers(ui, name):
    ui.click("worldwise")
    ui.click("name:0")
    ui.type(name)
    ui.click("start")
    assert [profile.name for profile in stored(ui).profiles] == [name]
    ui.show(None)
    ui.click("worldwise")
    assert [(seat.name, seat.guest) for seat in ui.scene.players.seats] == [(name, False), ("Blue", True)]


def test_an_unnamed_seat_is_not_taken_for_the_player_who_has_its_name(ui):
    give_profile(ui, "Blue", "pink")
    for key in ("worldwise", "start"):
        ui.click(key)
    match = ui.app.autosave.match
    assert (match.seats[1].name, match.seats[1].colour) == ("Blue", "blue")
    assert stored(ui).matches[match.id].players == {}


def test_what_a_computer_does_in_a_players_seat_is_not_the_players(ui):
    match = kept_table(ui, ["Spain", "North Atlantic Ocean"], ["France", "Malta"]).match
    hand_over(match, ["expert", None])
    match.tick(0)
    assert match.tick(match.due)
    hand_over(match, [None, None])
    match.on_move()
    assert match.history
    assert grasps(ui) == {}


@pytest.mark.parametrize(("answer", "grasp"), [("India", "known"), ("Peru", "missed")])
def test_an_answer_is_kept_and_everyone_has_met_the_card(ui, answer, grasp):
    ui.app.autosave.keep(asking(ui, "taj-mahal"))
    ui.settle()
    ui.type(answer)
    ui.press(pygame.K_RETURN)
    ui.click("continue")
    assert (grasps(ui), grasps(ui, "Ben")) == ({CardQuestion("", "taj-mahal", 1): grasp}, {})
    assert (stored(ui).met, stored(ui).named("Ben").met) == ({"": {"taj-mahal": 1}}, {"": {"taj-mahal"}})


@pytest.mark.parametrize(("deed", "names"), [("rename", ["Adele", "Ben"]), ("delete", ["Ben"])])
def test_a_saved_game_follows_a_renamed_profile_and_never_revives_a_deleted_one(ui, deed, names):
    kept_table(ui)
    ui.app.autosave.put_away()
    ui.show(None)
    for key in ("explore", "profiles", "profile:Ada", deed):
        ui.click(key)
    if deed == "rename":
        ui.type("Adele")
        ui.press(pygame.K_RETURN)
    else:
        ui.click("yes")
    leave_and_continue(ui)
    play(ui, "Spain")
    assert [profile.name for profile in stored(ui).profiles] == names
    assert len(stored(ui).profiles[0].memories) == (deed == "rename")


def start_from_set_up(ui):
    ui.click("wonders")
    ui.click("start")


def start_by_command(ui):
    play_pack(ui, ["Ada"], load_pack(), None)


def start_a_rematch(ui):
    ui.open_table(ui.table(new_wonders().rematch()))


@pytest.mark.parametrize("start", [start_from_set_up, start_by_command, start_a_rematch])
def test_the_cards_seen_least_come_first(ui, start):
    pack = load_pack()
    times = Counter({card: index % 3 for index, card in enumerate([*pack.cards, *pack.ancient])})
    ui.app.autosave.profiles.change(lambda profile_set: profile_set.met.update({"": dict(times)}))
    stored(ui)
    start(ui)
    state = engine(ui.app.autosave.match).state
    for pile in (*state.piles, *state.ancient_piles):
        assert [times[card] for card in pile] == sorted(times[card] for card in pile)


def test_a_seed_deals_alike_whatever_has_been_seen(ui):
    piles = dealt(new_wonders(seed=5)).piles
    ui.app.autosave.profiles.change(lambda profile_set: profile_set.met.update({"": {piles[0][0]: 1}}))
    stored(ui)
    assert dealt(new_wonders(seed=5)).piles == piles


def test_a_picked_profile_brings_its_settings_for_that_game_only(ui):
    aids = OwnAids(four_countries=True)
    give_profile(ui, "Zoë", "blue", aids=aids, display=Display(larger_text=True))
    for key in ("wonders", "profile:0", "pick:Zoë", "profile:1"):
        ui.click(key)
    assert ui.widget("pick:Zoë").disabled
    ui.press(pygame.K_ESCAPE)
    ui.click("start")
    zoe, other = ui.app.autosave.match.seats
    assert (zoe.name, zoe.colour, zoe.aids, other.colour) == ("Zoë", "blue", aids, "red")
    assert ui.app.settings.current.larger_text
    assert not load_settings().larger_text
    ui.click("menu")
    ui.click("leave")
    assert not ui.app.settings.current.larger_text
    ui.click("continue")
    assert ui.app.settings.current.larger_text


@pytest.mark.parametrize(("typed", "attempts"), [("ada", 4), ("Adam", None)])
def test_a_typed_name_brings_the_settings_of_that_profile_alone(ui, typed, attempts):
    give_profile(ui, aids=OwnAids(attempts=4))
    ui.click("wonders")
    ui.click("name:0")
    for letter in typed:
        ui.type(letter)
    ui.click("start")
    assert ui.app.autosave.match.seats[0].aids.attempts == attempts
    assert stored(ui).named("Ada").aids.attempts == 4


def test_the_command_line_seats_profiles_too(ui):
    give_profile(ui, colour="pink", aids=OwnAids(attempts=4))
    start_by_command(ui)
    (seat,) = ui.app.autosave.match.seats
    assert (seat.colour, seat.aids.attempts) == ("pink", 4)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_what_cannot_be_written_waits_and_is_written_once(ui, monkeypatch, code):
    kept_table(ui)
    stored(ui)
    before = profiles_path().read_bytes()

    def fail(*_):
        raise OSError(code, "No room")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", fail)
        play(ui, "Spain")
        assert not ui.app.autosave.profiles.flush()
        assert "profiles are not being saved" in " ".join(ui.app.notices.waiting)
        assert profiles_path().read_bytes() == before
        assert ui.app.autosave.profiles.refresh().named("Ada").memories
    assert grasps(ui) == {IBERIA: "likely"}
    assert "profiles" not in " ".join(ui.app.notices.waiting)


@pytest.mark.parametrize("content", [b"", b"\xff{", b'{"format": 1, "profiles": [7]}', b'{"format": 99}'])
@pytest.mark.parametrize("midway", [False, True])
def test_a_bad_file_is_set_aside_and_play_goes_on(ui, home, content, midway):
    if midway:
        kept_table(ui)
        stored(ui)
    home.mkdir(exist_ok=True)
    profiles_path().write_bytes(content)
    if not midway:
        kept_table(ui)
    force(ui.app.autosave.match, engine(ui.app.autosave.match).legal_actions()[0])
    assert grasps(ui) == {IBERIA: "likely"}
    assert [path.read_bytes() for path in (home / "set-aside").iterdir()] == [content]
    assert "set aside" in ui.texts()


def test_two_windows_keep_each_others_changes(ui):
    other = Driver()
    books = ui.app.autosave.profiles, other.app.autosave.profiles
    for number in range(10):
        books[number % 2].change(lambda profile_set, name=f"P{number}": profile_set.add(name, "red"))
    other.app.close()
    assert len(stored(ui).profiles) == 10


def test_no_frame_waits_for_the_disk(ui, monkeypatch):
    kept_table(ui)
    stored(ui)
    free, waited = threading.Event(), []
    monkeypatch.setattr("worldwise_wonders.storage.files.update", lambda *_: waited.append(free.wait(20)))
    play(ui, "Spain")
    free.set()
    ui.app.autosave.profiles.flush()
    assert waited == [True]
