"""Installs a download as its user would, for tools/check_package.py."""

import os
import shutil
import subprocess
from pathlib import Path

import lief

from tools.installers.app import NAME, VERSION
from tools.playing import Game, check, wait_until
from tools.system import need_debian
from tools.wine import Wine

# A home folder may be called anything.
_ODD_FOLDER = "Łucja's games 100%"
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\WorldWiseWonders"


def _unpack(archive: Path, to: Path) -> Path:
    shutil.rmtree(to, ignore_errors=True)
    shutil.unpack_archive(archive, to)
    return next(to.rglob("_internal")).parent


class LinuxArchive:
    app: Path
    game: Game

    def __init__(self, folder: Path) -> None:
        need_debian("desktop-file-utils", "libglib2.0-bin", "espeak-ng")
        self.folder = folder
        (folder / "bin").mkdir()
        for program in ("sh", "dirname", "readlink", "mkdir", "cp", "sed", "grep", "gio"):
            (folder / "bin" / program).symlink_to(shutil.which(program) or program)

    def install(self, package: Path) -> None:
        user, path = self.folder / "user", str(self.folder / "bin")
        self.app = _unpack(package, user / _ODD_FOLDER)
        home = user / ".local" / "share" / NAME
        self.game = Game([str(self.app / NAME)], self.folder, home, HOME=str(user), PATH=path)

    def double_click(self) -> list[str]:
        subprocess.run([self.app / "add-to-menu.sh"], env=self.game.environment, check=True)
        entry = self.game.home.with_name("applications") / f"{NAME}.desktop"
        check(not subprocess.call(["desktop-file-validate", entry]), "the desktop entry is valid")
        return ["gio", "launch", str(entry)]


class WindowsZip:
    app: Path
    game: Game

    def __init__(self, folder: Path, wine: Wine) -> None:
        self.folder, self.wine = folder, wine
        (self.user,) = (it for it in (wine.drive / "users").iterdir() if it.name != "Public")

    def install(self, package: Path) -> None:
        self._use(_unpack(package, self.user / _ODD_FOLDER))

    def _use(self, app: Path) -> None:
        self.app = app
        home = self.user / "AppData" / "Local" / NAME
        self.game = Game([str(self.wine.launcher(app / f"{NAME}.com"))], self.folder, home)

    def double_click(self) -> list[str]:
        program = lief.PE.parse(str(self.app / f"{NAME}.exe"))
        assert program
        is_windowed = program.optional_header.subsystem == lief.PE.OptionalHeader.SUBSYSTEM.WINDOWS_GUI
        check(is_windowed, "Windows gives the program no console")
        # Like Explorer, start gives a program no standard streams.
        return [str(self.wine.launcher("start")), "/unix", str(self._clicked())]

    def _clicked(self) -> Path:
        return self.app / f"{NAME}.exe"


class WindowsInstaller(WindowsZip):
    def install(self, package: Path) -> None:
        app = self.user / "AppData" / "Local" / "Programs" / "WorldWise Wonders"
        leftover = app / "_internal" / "left over.dll"
        if is_update := app.exists():
            leftover.touch()
        check(self.wine.run("wine", package, "/S") == 0, "it installs silently")
        if is_update:
            check(not leftover.exists(), "no file of an earlier version is left")
        self._use(app)

    def check_refusal_while_open(self, package: Path) -> None:
        files = set(self.app.rglob("*"))
        with self.game.window():
            status = self.wine.run("wine", package, "/S")
        check(status == 2 and set(self.app.rglob("*")) == files, "it leaves a game that is open alone")

    def double_click(self) -> list[str]:
        check(VERSION in self._listing(), "Windows lists it among the user's own apps")
        return super().double_click()

    def _clicked(self) -> Path:
        return self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/WorldWise Wonders.lnk"

    def _listing(self) -> str:
        query = [str(self.wine.launcher("reg")), "query", _UNINSTALL_KEY, "/v", "DisplayVersion"]
        return os.fsdecode(subprocess.run(query, stdin=subprocess.DEVNULL, capture_output=True).stdout)

    def check_uninstall(self) -> None:
        data = set(self.game.home.rglob("*"))
        self.wine.run("wine", self.app / "uninstall.exe", "/S")  # It copies itself away, and goes on there.
        wait_until(lambda: VERSION not in self._listing(), "it uninstalls")
        check(
            not self.app.exists() and not self._clicked().exists(), "its folder and its menu entry are gone"
        )
        check(
            set(self.game.home.rglob("*")) == data, f"the player's data stays: {len(data)} files and folders"
        )


Installed = LinuxArchive | WindowsZip
