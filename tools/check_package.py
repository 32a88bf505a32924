"""Installs a download made by tools/package.py, and checks that all of it works with no Python on the path.

A Windows one goes into a fresh Wine prefix. Needs Debian, and the `lint` extra.
"""

import argparse
import asyncio
import json
import re
import secrets
import shutil
import signal
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import aiohttp
import lief

from tools.check_wheels import BINARY, LINUX_LIBRARIES, WINDOWS_LIBRARIES, loaded_by
from tools.desktop import desktop, drop, open_windows, xdotool
from tools.installers.app import NAME, VERSION
from tools.installers.installed import Installed, LinuxArchive, WindowsInstaller, WindowsZip
from tools.playing import (
    PATIENCE_SECONDS,
    Game,
    check,
    check_commands,
    check_games,
    play_until,
    wait_until,
    write_wards,
)
from tools.system import ROOT
from tools.wine import wine_in

LARGEST_DOWNLOAD = 150_000_000
NEWEST_GLIBC = 28
RELEASED_DATA = ROOT / "tests" / "samples" / "format-1"
# PyInstaller cannot see what a compiled module imports.
_LOAD_COMPILED_MODULES = """
import importlib, pathlib, sys
root, count = pathlib.Path(sys._MEIPASS), 0
for file in sorted([*root.rglob("*.pyd"), *root.rglob("*.so")]):
    *folders, name = file.relative_to(root).parts
    if all(map(str.isidentifier, folders)) and folders != ["win32"]:
        importlib.import_module(".".join([*folders, name.partition(".")[0]]))
        count += 1
print("loaded", count)
"""
# Windows's voice tells comtypes where its interface is described. Wine's does not, so it is named here.
# Wine's description also has a default value of a type that comtypes cannot read.
_LOAD_WINDOWS_VOICE = """
import comtypes.client, os
from comtypes.automation import VARIANT, VT_VARIANT
VARIANT.value = property(lambda it: None if it.vt == VT_VARIANT else it._get_value(), VARIANT._set_value)
comtypes.client.GetModule(os.path.expandvars("%WINDIR%/system32/Speech/Common/sapi.dll"))
from pyttsx3.drivers import sapi5
print(sapi5.SAPI5Driver.__name__, sapi5.SpeechLib.SSFMCreateForWrite)
"""
# A command that loads each library.
_LOADS = {"pygame": ["play", "quiz"], "fpdf": ["print", "europe", "--out", "unused.pdf"]}
_HEADER_BYTES = 9  # Of a worker's reply. The first says whether the job was done.


def check_update(installed: Installed, earlier: Path, package: Path) -> set[Path]:
    """Gives the files that the new one installed."""
    installed.install(earlier)
    game = installed.game
    shutil.copytree(RELEASED_DATA, game.home)
    print("The earlier one is", game.run("--version").strip())
    with game.window("play", "quiz", "--players", "Zoë"):
        play_until(game, "quiz", {"reply"}, 1)
    saves = json.loads(game.run("saves", "--json"))
    installed.install(package)
    game, files = installed.game, set(installed.app.rglob("*"))
    check(game.run("--version").split() == [NAME, VERSION], f"{VERSION} takes its place")
    count = len(list(RELEASED_DATA.glob("saves/*.json"))) + 1
    check(
        json.loads(game.run("saves", "--json")) == saves and len(saves) == count,
        f"it finds all {count} saves",
    )
    for name in ("saves", "board", "settings.json"):  # The other checks begin as a new player does.
        (game.home / name).rename(game.home / f"earlier {name}")
    return files


def check_files(app: Path, system_libraries: str) -> None:
    """This computer has libraries that a player's may lack, so running the game here would not show those."""
    binaries = [file for file in app.rglob("*") if re.search(BINARY, file.name)]
    brought = {file.name.lower() for file in binaries}
    wanted = {Path(name).name.lower() for file in binaries for name in loaded_by(file)}
    lacking = [name for name in wanted - brought if not re.fullmatch(system_libraries, name, re.I)]
    check(not lacking, f"it needs no library that a bare system lacks {' '.join(lacking)}")
    if glibc := [int(it) for file in binaries for it in re.findall(rb"GLIBC_2\.(\d+)", file.read_bytes())]:
        check(max(glibc) <= NEWEST_GLIBC, f"it needs glibc 2.{max(glibc)}")
    notice = (app / "licences" / "README.txt").read_text(encoding="utf-8")
    check(all(it in notice for it in ("pygame-ce", "fpdf2", "GEOS", "LGPL")), "the licences are there")


def said_inside(app: Path, game: Game, library: str, code: str) -> str:
    """Runs code in the app by changing one of its libraries, as the LGPL lets a user do."""
    file = app / "_internal" / library / "__init__.py"
    original = file.read_bytes()
    file.write_bytes(original + f"{code}import os, sys; sys.stdout.flush(); os._exit(0)".encode())
    try:
        return game.run(*_LOADS[library]).strip()
    finally:
        file.write_bytes(original)


def check_replacing(app: Path, game: Game) -> None:
    for library in _LOADS:
        said = said_inside(app, game, library, _LOAD_COMPILED_MODULES)
        check("loaded" in said, f"{library} can be replaced, and compiled modules load: {said}")


def check_content(game: Game) -> None:
    """Each of these loads a library or a file that the others do not."""
    check("Hesse" in game.run("neighbours", "Bavaria", "--deck", "germany"), "a deck is built from provinces")
    shapefile = shutil.copy(ROOT / "maps" / "sources" / "ne_10m_admin_1_usa.zip", game.folder)
    check("Nevada" in json.loads(game.run("adjacency", Path(shapefile).name))["Utah"], "it reads a shapefile")
    for code, spain in (("de", "Spanien"), ("es", "España"), ("fr", "Espagne"), ("pl", "Hiszpania")):
        check(spain in game.run("--language", code, "neighbours", "Portugal"), f"it speaks {code}")
    game.run("--language", "de", "print", "germany", "--out", "karten.pdf")
    check((game.folder / "karten.pdf").read_bytes().startswith(b"%PDF"), "it prints in German")
    for text, verdict in (("Victorua", "right"), ("Victory", "close")):  # Only a word list tells them apart.
        judged = game.run("judge", "st-georges-cathedral", text, "--json")
        check(json.loads(judged)["verdict"] == verdict, f"{text} is judged {verdict}")
    shutil.copytree(RELEASED_DATA / "packs", game.folder / "packs")
    for pack in ("sheet.ods", "sheet.xlsx", "sheet.csv", "Falls"):
        check(bool(json.loads(game.run("cards", f"packs/{pack}", "--json"))["cards"]), f"it reads {pack}")
    (game.folder / "old.csv").write_bytes(
        "Question;Answer\nOù est le musée d'Orsay ?;À Paris\n".encode("cp1252")
    )
    check("musée" in json.loads(game.run("quiz", "old.csv", "--json"))["questions"][0]["text"], "and cp1252")
    shutil.copy(ROOT / "assets" / "icon.svg", game.folder)
    drawn = game.reply(b'["icon.svg", 64, null, 60]\n', "svg-worker")
    check(drawn[_HEADER_BYTES:].startswith(b"\x89PNG"), "it draws a user's SVG")


def check_speech(app: Path, game: Game, *, under_wine: bool) -> None:
    if under_wine:
        said = said_inside(app, game, "pygame", _LOAD_WINDOWS_VOICE)
        check(
            said == "SAPI5Driver 3", f"the driver of Windows's voice loads, though Wine has no voice: {said}"
        )
    else:
        sound = game.reply(b'["Wo liegt Portugal?", "de"]\n', "speech-worker")[_HEADER_BYTES:]
        check(
            sound.startswith(b"RIFF") and len(set(sound)) > 200, f"it speaks: {len(sound):,} bytes of sound"
        )


def check_dropped_map(installed: Installed) -> None:
    """From a double click, so that the game and its child processes have no standard streams."""
    game = installed.game
    write_wards(wards := game.folder / "dropped wards.geojson")
    with game.window(command=installed.double_click()):
        game.picture("title")
        drop(wards)

        def has_begun() -> bool:
            xdotool(
                "key", "Return", "mousemove", "1360", "862", "click", "1"
            )  # Set-up's gold button is there.
            time.sleep(2)
            return any("dropped-wards" in it.read_text("utf-8") for it in game.home.glob("saves/[!.]*.json"))

        wait_until(has_begun, "a dropped map becomes a deck, and a game")
        time.sleep(3)
        game.picture("dropped map")
        check(open_windows() == 1, "no other window opens")


async def _answer_by_phone(link: str) -> None:
    origin, _, code = link.rpartition("/")
    async with asyncio.timeout(PATIENCE_SECONDS), aiohttp.ClientSession(raise_for_status=True) as web:
        for file in ("", "main.js", "style.css", "words.json", "Inter-Regular.ttf"):
            await (await web.get(f"{origin}/{file}")).read()
        line = await web.ws_connect(f"{origin}/socket", origin=origin)
        await line.send_json({"type": "hello", "token": secrets.token_hex(16), "code": code, "name": "Zoë"})
        async for frame in line:
            message = frame.json()
            if choices := [it for it in message.get("buttons", ()) if it.get("look") == "choice"]:
                await line.send_json(
                    {"type": "act", "number": 1, "stamp": message["stamp"], "id": choices[0]["id"]}
                )
            elif message["type"] == "done":
                return
            elif message["type"] == "page":
                await asyncio.sleep(2)
                xdotool("key", "Return")


def check_phones(game: Game) -> None:
    with game.window("play", "quiz", "--topic", "flags", "--phones", "--host", "127.0.0.1") as process:
        assert process.stdout
        asyncio.run(_answer_by_phone(process.stdout.readline().decode().split()[-1]))
        wait_until(lambda: game.progress("quiz")[1][:1] == ["reply"], "a phone joins and answers")
        game.picture("phones")
    shutil.rmtree(game.home / "saves")


def check_games_with_sound(game: Game) -> None:
    game.environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "sound.raw"}
    check_games(game)
    check(any((game.folder / "sound.raw").read_bytes()), "it makes sound")


def check_package(installed: Installed, earlier: Path, package: Path) -> None:
    size, on_windows = package.stat().st_size, isinstance(installed, WindowsZip)
    check(size < LARGEST_DOWNLOAD, f"the download is {size / 1e6:.1f} MB")
    files = check_update(installed, earlier, package)
    app, game = installed.app, installed.game
    check_files(app, WINDOWS_LIBRARIES if on_windows else LINUX_LIBRARIES)
    check_replacing(app, game)
    check_dropped_map(installed)
    check_phones(game)
    check_games_with_sound(game)
    check_content(game)
    check_speech(app, game, under_wine=on_windows)
    check_commands(game)
    check(set(app.rglob("*")) == files, "nothing was written into its own folder")
    (app / "data").mkdir()
    game.run("new-deck", "wards.geojson", "--name", "On a stick")
    check((app / "data" / "decks" / "on-a-stick").is_dir(), "a folder called data takes the player's data")
    shutil.rmtree(app / "data")
    if isinstance(installed, WindowsInstaller):
        installed.check_refusal_while_open(package)
        installed.check_uninstall()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the .tar.xz, the installer or the portable .zip")
    parser.add_argument("--over", type=Path, help="an earlier one to install first. Default: the same")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder, to keep the screenshots in")
    options = parser.parse_args()
    lief.logging.disable()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the display and the game end with us.
    package = options.package.resolve()
    with ExitStack() as stack:
        folder = Path(
            options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()), "run")
        ).resolve()
        folder.mkdir(parents=True)
        stack.enter_context(desktop())
        installed: Installed
        if kind := {".exe": WindowsInstaller, ".zip": WindowsZip}.get(package.suffix):
            installed = kind(folder, stack.enter_context(wine_in(folder / "wine")))
        else:
            installed = LinuxArchive(folder)
        check_package(installed, (options.over or package).resolve(), package)


if __name__ == "__main__":
    main()
