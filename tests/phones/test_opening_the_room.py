"""Addresses, ports, the flags of `play`, names, and seats at set-up."""

import socket
from types import SimpleNamespace

import pygame
import pytest
from typer.testing import CliRunner

from tests.phones.hosting import Phone, host_does, open_room, room_of, until
from worldwise_wonders.cli import app
from worldwise_wonders.errors import UserError
from worldwise_wonders.phones import addresses
from worldwise_wonders.phones.limits import MOST_PLAYERS
from worldwise_wonders.phones.messages import Goodbye, Hello
from worldwise_wonders.phones.room import Room, plain_name
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui.shared.room_dialog import SECONDS_BEFORE_HELP
from worldwise_wonders.ui.shell.phones import Listening


def test_the_likeliest_address_comes_first(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Ethernet": "169.254.3.4",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "wlan0": "10.0.0.7",
    }
    adapters = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True), SimpleNamespace(is_IPv4=False)]
        )
        for name, ip in listed.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.own_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.4"]


def test_a_taken_port_is_no_error(ui):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port, told = taken.getsockname()[1], []
        ui.app.phones.listening = Listening("127.0.0.1", port, told.append)
        ui.click("quiz")
        ui.click("phones")
        assert ui.app.phones.exchange.port != port and told == [ui.app.phones.link]
        assert Phone(ui, "Ada").joined() and not ui.app.notices.waiting


def test_after_half_a_minute_with_nobody_the_screen_helps(ui):
    ui.app.phones.addresses = lambda: ["192.168.1.20", "10.0.0.7"]
    ui.click("worldwise")
    ui.click("phones")
    ui.frame(SECONDS_BEFORE_HELP - 1)
    assert "firewall" not in ui.texts() and ui.app.moving
    ui.frame(1.1)
    assert all(cause in ui.texts() for cause in ("Another network", "Guest Wi-Fi", "The firewall"))
    ui.click("address:10.0.0.7")
    assert ui.app.phones.link.startswith("http://10.0.0.7:") and "10.0.0.7:" in ui.texts()


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--port", "1"], "are for --phones"), (["--phones", "--host", "my laptop"], "is not an address")],
)
def test_play_refuses_bad_flags_before_a_window_opens(flags, message):
    error = CliRunner().invoke(app, ["play", "quiz", *flags]).exception
    assert isinstance(error, UserError) and message in str(error)


@pytest.mark.parametrize(("game", "count", "seated"), [("quiz", 8, 8), ("worldwise", 7, 6)])
def test_play_with_no_players_named_seats_those_who_join(ui, monkeypatch, game, count, seated):
    def launch(games, *routes, listening):
        ui.app.phones.listening = listening
        for route in routes:
            ui.app.go(route)

    monkeypatch.setattr("worldwise_wonders.ui.loop.launch.launch", launch)
    done = CliRunner().invoke(app, ["play", game, "--phones", "--host", "127.0.0.1", "--port", "0"])
    assert ui.app.phones.link in done.stdout and ui.widget("start").disabled
    phones = [Phone(ui, f"Kit {number}").joined() for number in range(count)]
    ui.click("start")
    assert ui.app.autosave.match.phones.seats == set(range(seated))
    assert {seat.guest for seat in ui.app.autosave.match.seats} == {seated > 6}
    phones[-1].shows("Question 1" if count == seated else "no seat for you")


def test_phones_and_people_at_the_screen_mix_at_set_up(ui):
    ui.click("worldwise")
    ui.type("Gran")
    ui.click("phones")
    ada, ben, cy = (Phone(ui, name).joined() for name in ("Ada", "Ben", "Cy"))
    ui.click("done")
    assert [seat.name for seat in ui.scene.players.seats] == ["Gran", "Ada", "Ben", "Cy"]
    ui.click("remove:3")
    cy.shows("has removed you")
    ben.send(type="leave")
    until(ui, lambda: len(ui.scene.players.seats) == 2 and not ui.widget("start").disabled)
    ui.click("start")
    match = ui.app.autosave.match
    assert ([seat.name for seat in match.seats], match.phones.seats) == (["Gran", "Ada"], {1})
    ada.shows("I question that")
    open_room(ui)
    host_does(ui, "Cy", "admit")
    host_does(ui, "Cy", "seat")
    ui.click("pick:0")
    ui.click("done")
    cy.shows("I question that")
    assert cy.page["name"] == "Gran" and len(room_of(ui).members) == 2


def test_the_last_games_players_do_not_slip_into_a_quiz_by_phone(ui):
    ui.app.settings.change(last_seats=(Seat("Mum", "red"), Seat("Leo", "blue")))
    ui.click("quiz")
    ui.click("phones")
    assert Phone(ui, "Ada").joined()
    ui.click("done")
    assert [seat.name for seat in ui.scene.crowd] == ["Ada"]
    for key in ("at the screen", "add"):
        ui.click(key)
    ui.type("Mum")
    ui.click("done")
    assert "Mum (screen)" in ui.texts()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 🙂\n K ", "Zoë K"),
        ("A\u202eda\0", "Ada"),
        ("\u200b\u3164\u0301", ""),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_kept_as_it_looks(typed, name, monkeypatch):
    monkeypatch.setattr("worldwise_wonders.phones.room.undrawable", lambda char: char in "🙂ë")
    assert plain_name(typed) == name


def test_the_room_refuses_what_it_cannot_seat():
    room = Room()

    def enter(name, number):
        return room.enter(Hello(f"{number:032x}", room.code, name), "127.0.0.1", 0)

    assert [enter(name, 0) for name in (" ", "W" * 25, "Computer:expert")] == [
        Goodbye.NO_NAME,
        Goodbye.LONG_NAME,
        Goodbye.NAME_TAKEN,
    ]
    members = [enter(f"Kit {number}", number) for number in range(MOST_PLAYERS)]
    assert enter("Kit 0", 0) is members[0] and enter("Late", 99) is Goodbye.FULL
    for number in range(100, 400):  # Knockers who go away again are forgotten.
        enter("Kit 0", number)
    assert (room.players, len(room.members)) == (members, 2 * MOST_PLAYERS)


def test_a_room_that_closes_with_a_message_unread_does_not_deafen_the_next(ui):
    ui.app.phones.open()
    Phone(ui, "Ada").joined().drop()
    until(None, pygame.event.peek)
    ui.app.phones.close(for_good=True)
    ui.settle()
    ui.app.phones.open()
    assert Phone(ui, "Ben").join()["headline"] == "You are in!"
