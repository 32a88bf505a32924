"""What the server refuses, on loopback, and that the game goes on."""

import json
import re
import socket
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.matches.quizzes import attempt, new_quiz
from tests.phones.hosting import Phone, host_does, open_room, room_of, seated, socket_to, until
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.phones import door, limits
from worldwise_wonders.phones.messages import Act, Hello, Leave, Ping, read
from worldwise_wonders.phones.page_files import PAGE, page_files, page_words


@pytest.fixture
def port(ui):
    ui.app.phones.open()
    return ui.app.phones.exchange.port


def get(port, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=20)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def test_nothing_listens_and_no_web_library_is_loaded_until_the_host_asks():
    code = (
        "import sys; from tests.ui.driver import Driver; ui = Driver();"
        "[(ui.click(it), ui.settle()) for it in ('quiz', 'start', 'menu')];"
        "print('aiohttp' in sys.modules, ui.app.phones.exchange)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split()[-2:] == ["False", "None"]


def test_closing_the_room_stops_the_server_and_the_game_goes_on(ui):
    ada, _ = seated(ui, match := new_quiz())
    open_room(ui)
    ui.click("close room")
    ui.click("yes")
    assert until(ui, lambda: ada.bye)["reason"] == "closed"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", ada.port))
    ui.click("choice:0")
    assert match.view(SCREEN).answered == (True, False)


def test_only_the_fixed_files_are_served_each_with_its_policy(port):
    for path in (*page_files(), "/", "/BCDFG", "/bcdfg/"):
        response = get(port, path)
        policy = response.headers["Content-Security-Policy"]
        assert (response.status, response.headers["X-Content-Type-Options"]) == (200, "nosniff")
        assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
    others = (
        "/../server.py",
        "/%2e%2e/server.py",
        "/page/main.js",
        "/messages.d.ts",
        "/main.js/",
        "/pictures/",
    )
    assert {get(port, path).status for path in (*others, "/pictures/" + "0" * 32)} == {404}
    assert {get(port, "/", method).status for method in ("POST", "PUT", "OPTIONS")} == {405}
    assert get(port, "/socket", Origin=f"http://127.0.0.1:{port}").status == 400


def test_another_site_is_refused(port):
    for host in (
        f"example.test:{port}",
        "127.0.0.1",
        f"127.0.0.1:{port}.example.test",
        f"127.0.0.2:{port}",
        "",
    ):
        assert get(port, "/", Host=host).status == 403
    assert get(port, "/", Host=f"localhost:{port}").status == 200
    assert get(port, "/main.js", Origin="http://example.test").status == 403
    for origin in (None, "null", "http://example.test", f"http://127.0.0.1:{port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            socket_to(port, origin=origin)


def test_a_garbled_request_prints_nothing(port, capfd):
    for request in (
        b"\x16\x03\x01\x00\xff\r\n\r\n",
        b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n",
        b"GET //[ HTTP/1.0\r\n\r\n",
    ):
        with socket.create_connection(("127.0.0.1", port), 20) as connection:
            connection.sendall(request)
            assert re.match(rb"HTTP/1.. 40[03]", connection.recv(100))
    assert (get(port, "/").status, capfd.readouterr().err) == (200, "")


def test_wrong_codes_are_slowed(ui, port):
    guesser = Phone(ui, "Ada")
    assert guesser.knock()["reason"] == "stranger"
    assert {guesser.join("AAAAA")["reason"] for _ in range(limits.WRONG_CODES.at_once)} == {"wrong_code"}
    assert guesser.join()["reason"] == "guessing"  # Even the right one, or the guessing could go on.
    ui.frame(1.01 / limits.WRONG_CODES.a_second)
    assert guesser.join()["headline"] == "You are in!"


def test_a_phone_acts_only_as_its_own_seat(ui):
    ada, ben = seated(ui, match := new_quiz())
    assert ada.act("choice:0", ben.page["stamp"])
    for host_only in ("reveal", "continue", "overrule:0", "undo"):
        assert ada.act(host_only) == "That cannot be done now."
    assert not match.history
    ada.act("choice:0")
    ben.act("choice:0")
    assert ada.catch_up() and ada.act("continue") == "That cannot be done now."


def test_a_name_alone_takes_nobodys_seat(ui):
    seated(ui, match := new_quiz(), ["Ada"])
    assert Phone(ui, "A\u200bDA").join()["reason"] == "name_taken"
    stranger = Phone(ui, "Ben").joined()
    assert "stamp" not in stranger.catch_up()
    assert stranger.act("choice:0", ui.app.phones.exchange.handset.stamp(1))
    assert (match.phones.seats, match.history) == ({0}, [])


def test_one_who_is_removed_stays_out_until_the_host_lets_them_back(ui):
    ada, ben = seated(ui, match := new_quiz())
    open_room(ui)
    host_does(ui, "Ben", "remove")
    ui.click("done")
    assert ben.join()["headline"] == "The host has removed you"
    assert Phone(ui, "Someone else").join()["headline"] == "Knock, knock…"
    ada.act(f"choice:{attempt(match).index}")
    ada.shows("Right!", 0.1)
    assert len(match.seats) == 2 and "Ben" not in ui.texts()
    open_room(ui)
    host_does(ui, "Ben", "admit")
    ben.shows("No answer")
    host_does(ui, "Ben", "remove")
    assert "Ben" not in ui.texts()
    ben.send(type="leave")
    until(ui, lambda: ben.bye)
    ben.name = "Benedict"
    assert (ben.join()["headline"], match.phones.removed) == ("Knock, knock…", {1})


@pytest.mark.parametrize(
    ("sent", "reason"),
    [(["{"], "garbled"), ([b"{}"], "garbled"), (['{"type":"ping"}'] * 100, "too_fast"), (["x" * 3000], None)],
)
def test_past_a_limit_the_line_is_closed_and_the_game_goes_on(ui, sent, reason):
    ada, ben = seated(ui, match := new_quiz())
    with suppress(ConnectionClosed):
        for message in sent:
            ada.socket.send(message)
    until(ui, lambda: match.phones.away)
    assert (until(ui, lambda: ada.bye)["reason"] if reason else ada.bye) == reason
    assert ben.act("choice:0") == ""
    assert ada.knock()["headline"] == "Question 1 of 3"


def test_a_line_says_hello_first_and_only_once(ui, port):
    ada = Phone(ui, "Ada").joined()
    ada.send(type="hello", token="0" * 32, code=room_of(ui).code, name="Twin")
    assert until(ui, lambda: ada.bye)["reason"] == "garbled"
    line = socket_to(port)
    line.send('{"type":"act","number":1,"stamp":"","id":"go"}')
    assert json.loads(line.recv(20))["reason"] == "garbled"


def test_connections_are_limited_and_idlers_dropped(ui, monkeypatch):
    monkeypatch.setattr(door, "MOST_FROM_ONE_ADDRESS", 5)
    ada, ben = seated(ui, new_quiz())
    idlers = [socket.create_connection(("127.0.0.1", ada.port), 20) for _ in range(4)]
    assert idlers[3].recv(100).startswith(b"HTTP/1.1 503")
    assert ada.act("choice:0") == ""
    monkeypatch.setattr(door, "SECONDS_UNSEATED", 0.5)
    for idler in idlers[:3]:
        with idler, suppress(ConnectionResetError):
            assert idler.recv(1) == b""
    assert ben.act("choice:0") == ""


def test_requests_are_limited(ui, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(3, 1e-6))
    ui.app.phones.open()
    assert [get(ui.app.phones.exchange.port, "/").status for _ in range(4)] == [200, 200, 200, 429]


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("a" * 32),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
_GOOD = [
    {"type": "hello", "token": "a" * 32, "code": "BCDFG", "name": "Ada"},
    {"type": "act", "number": 1, "stamp": "s", "id": "map", "text": "t", "at": [0.5, 1]},
]


@st.composite
def _nearly_right(draw):
    message = draw(st.sampled_from(_GOOD))
    text = json.dumps(message | {draw(st.sampled_from([*message, "more"])): draw(_JSON)})
    cut = draw(st.integers(0, len(text)))
    return draw(st.sampled_from([text, text[:cut] + draw(st.text(max_size=2)) + text[cut + 1 :]]))


@pytest.mark.parametrize("texts", [st.binary() | st.text(), _nearly_right()])
def test_the_reader_gives_a_checked_message_or_nothing(texts):
    @settings(max_examples=1000)
    @given(texts)
    @example("[" * 2000)
    @example('{"type":"hello","token":"' + "a" * 32 + '\\n"}')
    @example('{"type":"hello","token":"' + "a" * 32 + '","name":"\\ud800"}')
    @example('{"type":"act","number":1,"stamp":"","id":"","at":[1e999,0]}')
    @example("\ud800")
    def check(text):
        message = read(text)
        assert isinstance(message, Hello | Act | Leave | Ping | None)
        if isinstance(message, Hello):
            assert re.fullmatch("[0-9a-f]{32}", message.token) and message.name.encode() is not None
        if isinstance(message, Act):
            assert all(0 <= share <= 1 for share in message.at or ()) and len(message.text) <= 400

    assert all(read(json.dumps(it)) for it in _GOOD)
    check()


def test_the_page_asks_nothing_of_other_hosts_and_nothing_that_needs_https():
    """Browsers count loopback as secure, so no test in one could find these."""
    source = "\n".join(path.read_text("utf-8") for path in PAGE.iterdir())
    secure_only = (
        r"crypto\.(?!getRandomValues)|navigator\.(?!language)|caches\.|Notification|Worker|cookieStore"
    )
    assert not re.findall(rf"https?://|{secure_only}|innerHTML|insertAdjacentHTML|eval\(", source)
    used = set(re.findall(r"""(?:word\([^()]*?|data-(?:words|label)=)"(\w+)"[)>]""", source))
    assert used <= {*page_words(), "chosen"} and all(f'"{key}"' in source for key in page_words())
