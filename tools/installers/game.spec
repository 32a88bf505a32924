"""What PyInstaller puts in the app. freeze.py runs this in the build's folder."""

import re
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import copy_metadata

NAME, TITLE = "worldwise-wonders", "WorldWise Wonders"
WORK = Path.cwd()
SITE = WORK / "site"
LANGUAGES = ["en", *(it.parent.name for it in SITE.glob("worldwise_wonders/**/locale/*/messages.po"))]

# PyInstaller knows what is needed of these. The others go in whole, since many load their parts by name.
KNOWN = {"comtypes", "numpy", "pycparser", "pygame-ce", "pypiwin32", "pywin32"}
UNWANTED_MODULES = [
    "readline",  # It is under the GPL.
    "comtypes.gen",  # It must be made from the player's Windows, not from Wine.
    *("curses", "distutils", "pkg_resources", "pydoc_data", "PyInstaller", "setuptools", "win32ui"),
    *("PIL._imagingtk", "PIL._tkinter_finder", "PIL.ImageTk", "tkinter"),
    # These are large, and the game uses no Markdown, AVIF, coloured code or SDL font.
    *("markdown_it", "PIL._avif", "pygments", "pygame.font", "pygame._freetype"),
]
UNWANTED_FILES = [
    r"^(bin|share|Scripts)/|(^|/)(tests?|_?_pyinstaller)/|\.(c|cpp|h|pxd|pyi|pyx)$",
    r"^cffi/|^fontTools/(cu2qu|feaLib|qu2cu|ufoLib|voltLib)/",  # These are for making libraries and fonts.
    r"libavif",
    r"freesansbold",  # pygame's own font is under the GPL.
    r"direct_url\.json",  # It names the folder that the game was built from.
    rf"^spellchecker/resources/(?!({'|'.join(LANGUAGES)})\.)",
    # Every system has these. A second copy could break the system's own voice or drivers.
    r"^(libstdc\+\+|libgcc_s|ucrtbase|api-ms-win)",
]
# These are under the LGPL, so they stay as files that a user can replace.
LOOSE = ["pygame", "fpdf"]


def is_wanted(path):
    return not any(re.search(pattern, Path(path).as_posix()) for pattern in UNWANTED_FILES)


def whole_libraries():
    modules, data = [], []
    for library in metadata.distributions(path=[str(SITE)]):
        for file in () if library.name in KNOWN else filter(is_wanted, library.files):
            if file.parts[0].endswith((".dist-info", ".libs")):
                continue
            if file.suffix in (".py", ".so", ".pyd"):
                module = ".".join([*file.parts[:-1], file.name.partition(".")[0]])
                modules.append(module.removesuffix(".__init__"))
            else:
                data.append((str(SITE / file), str(file.parent)))
    return [it for it in modules if not {it, it.partition(".")[0]} & {*UNWANTED_MODULES}], data


def binaries_of(analysis):
    """None comes from this computer's system, and a wheel's own stay where the wheel looks for them."""
    places = {}
    for place, source, kind in analysis.binaries:
        if Path(source).is_relative_to(SITE) and kind == "BINARY":
            place = str(Path(source).relative_to(SITE))
        if Path(source).is_relative_to(WORK) and is_wanted(place):
            places[place] = place, source, kind
    return list(places.values())


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    version = metadata.version(NAME)
    numbers = (*map(int, version.split(".")), 0)
    texts = {
        "FileDescription": TITLE,
        "FileVersion": version,
        "ProductName": TITLE,
        "ProductVersion": version,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*it) for it in texts.items()])
    kids = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), kids)


modules, data = whole_libraries()
found = Analysis(
    [str(SITE / "worldwise_wonders" / "__main__.py")],
    # PyInstaller would leave out pygame's own libasound.
    binaries=[(str(file), file.parent.name) for file in SITE.glob("*.libs/*")],
    hiddenimports=modules,
    datas=data + copy_metadata(NAME),
    excludes=UNWANTED_MODULES,
    module_collection_mode=dict.fromkeys(LOOSE, "py"),
)
code = PYZ(found.pure), found.scripts
if sys.platform == "win32":
    # The two share one .pkg file, which holds the code.
    both = {"exclude_binaries": True, "append_pkg": False, "version": windows_details()}
    programs = [
        EXE(*code, name=NAME, console=False, icon=str(WORK / "icon.ico"), **both),
        EXE(*code, name="console", icon="NONE", **both),
    ]
else:
    programs = [EXE(*code, name=NAME, exclude_binaries=True)]
COLLECT(*programs, binaries_of(found), [it for it in found.datas if is_wanted(it[0])], name=NAME)
