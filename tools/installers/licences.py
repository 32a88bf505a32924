"""Gives the app the licence of everything in it, and refuses an app with a part that has none."""

import json
import re
import shutil
import textwrap
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from typing import Any

NOTICES = Path(__file__).resolve().with_name("notices")
GAME = "worldwise-wonders"
# The rest of the builder's folder only runs during the build.
_BUNDLED_BUILDERS = ("pyinstaller", "pyinstaller-hooks-contrib")
_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|authors|credits", re.IGNORECASE)
_NOT_TEXT = {".py", ".pyc", ".pyi", ".rtf", ".docx", ".html"}
_NATIVE = re.compile(r"\.(dll|pyd|so(\.\d+)*)$", re.IGNORECASE)
_MODULE = re.compile(r"\.(pyd|abi3\.so|cpython-[\w-]+\.so)$", re.IGNORECASE)


class MissingLicence(OSError):
    """An OSError, since a file is missing and the build reports those plainly."""


@dataclass
class Part:
    name: str
    version: str
    licence: str
    home: str
    texts: list[Path] = field(default_factory=list)
    credit: str = ""
    details: list[str] = field(default_factory=list)
    # Set only where we must offer the source: its makers' address, and the registry's name for it.
    source: str = ""
    pypi: str = ""
    debian: str = ""

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()


def write_licences(app: Path, work: Path) -> None:
    parts = find_parts(app, work)
    folder = app / "licences"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "texts").mkdir(parents=True)
    newline = "\r\n" if _system(app) == "windows" else "\n"
    names: dict[str, str] = {}

    def keep(file: Path, owner: str) -> str:
        text = _read(file)
        if text not in names:
            names[text] = _file_name(file, owner, set(names.values()))
            (folder / "texts" / names[text]).write_text(text, "utf-8", newline=newline)
        return names[text]

    # Our own copies go first, so that a shared text is not named after one of its users.
    for file in sorted({it for part in parts for it in part.texts if it.parent == NOTICES}):
        keep(file, "")
    texts = {it.name: [keep(file, it.name) for file in it.texts] for it in parts}
    parts.sort(key=lambda it: (it.name != GAME, it.name.lower()))
    shared = [f"  {it.title}\n    {it.licence}\n    Source: {it.source}" for it in parts if it.source]
    readme = _read(NOTICES / "readme.template").format(
        version=parts[0].version,
        archive=f"{GAME}-{parts[0].version}-{_system(app)}-sources.zip",
        shared="\n".join(shared),
        credits="\n\n".join(
            textwrap.fill(it.credit, 100, break_on_hyphens=False) for it in parts if it.credit
        ),
        parts="\n\n".join(_entry(it, texts[it.name]) for it in parts),
    )
    # Without the mark, an older Notepad guesses the encoding.
    (folder / "README.txt").write_text(readme, "utf-8-sig", newline=newline)


def find_parts(app: Path, work: Path) -> list[Part]:
    """Everything in the app. A part that borrows a wheel's text comes after that wheel."""
    table = tomllib.loads(_read(NOTICES / "libraries.toml"))
    files = [it for it in sorted(app.rglob("*")) if it.is_file() and app / "licences" not in it.parents]
    unknown = {it for it in files if _NATIVE.search(it.name) and not _MODULE.search(it.name)}
    wheels = {it.name: it for it in _wheels(work, table["distribution"])}
    faults = [f"the distribution {name}" for name, it in wheels.items() if not it.texts]
    parts = list(wheels.values())

    by_name: dict[str, list[Path]] = {}
    for file in files:
        by_name.setdefault(plain_name(file.name), []).append(file)
    for name, row in table["library"].items():
        own = [file for it in row.get("files", ()) for file in by_name.get(it, ()) if _is_library(file)]
        hosts = [file for it in row.get("inside", ()) for file in by_name.get(it, ()) if _is_binary(file)]
        if own + hosts and row.get("system", _system(app)) == _system(app):
            parts.append(_library(name, row, own + hosts, wheels))
            if parts[-1].texts or row.get("public_domain"):
                unknown -= set(own)
    for part, names in _conda_packages(work):
        if own := [it for it in unknown if it.name.lower() in names and part.texts]:
            parts.insert(0, part)
            unknown -= set(own)
    for wheel, crates in _crates(work):
        faults += [f"the Rust crate {it['name']} in {wheel}" for it in crates if not _has_notice(it)]
        parts.append(_rust_part(wheel, crates))

    if faults := faults + [f"the library {it.relative_to(app).as_posix()}" for it in sorted(unknown)]:
        advice = "Check that each may be shipped, then add it to tools/installers/notices."
        raise MissingLicence(f"There is no licence text for {', '.join(faults)}. {advice}")
    return parts


def plain_name(file: str) -> str:
    """A file's name without what differs between systems and releases: libSDL2-2-50d19f93.0.so is sdl2."""
    stem = file.lower().removeprefix("lib").partition(".")[0]
    return re.sub(r"^[0-9a-f]{8,}__|(-[0-9a-f]{8,}|-\d+|-x64)+$", "", stem)


def _is_library(file: Path) -> bool:
    return bool(_NATIVE.search(file.name)) or file.suffix == ".ttf"


def _is_binary(file: Path) -> bool:
    return bool(_NATIVE.search(file.name)) or file.suffix in (".exe", ".zip")


def _system(app: Path) -> str:
    return "windows" if (app / f"{GAME}.exe").exists() else "linux"


def _ours(row: dict[str, Any]) -> list[Path]:
    return [NOTICES / f"{it}.txt" for it in row.get("texts", ())]


def _name(wheel: metadata.Distribution) -> str:
    return re.sub(r"[-_.]+", "-", wheel.name).lower()


def _wheels(work: Path, table: dict[str, Any]) -> Iterator[Part]:
    builders = metadata.distributions(path=[str(work / "builder")])
    game = metadata.distributions(path=[str(work / "site")])
    for wheel in sorted([*game, *(it for it in builders if _name(it) in _BUNDLED_BUILDERS)], key=_name):
        name, files = _name(wheel), wheel.files or []
        # Some distributions only name others, and have nothing to license.
        if files and all(it.parts[0].endswith(".dist-info") for it in files):
            continue
        texts = [
            Path(it.locate())
            for it in sorted(
                files, key=lambda it: (not it.parts[0].endswith(".dist-info"), len(it.parts), it)
            )
            if it.suffix.lower() not in _NOT_TEXT
            and (_NOTICE.search(it.name) or ".dist-info/licenses/" in it.as_posix())
        ]
        row = table.get(name, {})
        part = Part(
            name, wheel.version, row.get("licence") or _licence(wheel), _home(wheel), texts + _ours(row)
        )
        if "source" in row:
            part.source, part.pypi = row["source"], name
        elif "licence" not in row and re.search(r"GPL|MPL|Mozilla", part.licence):
            raise MissingLicence(
                f"The licence of {name} is {part.licence}. "
                "Check that it may be shipped, then give its source in tools/installers/notices."
            )
        if name == GAME:
            part.details = ["The CREDITS texts name the makers of its maps, fonts, flags and photographs."]
        yield part


def _licence(wheel: metadata.Distribution) -> str:
    about = wheel.metadata
    kinds = [it.rpartition(":: ")[2] for it in about.get_all("Classifier", []) if it.startswith("License ::")]
    # The older field often holds the whole text.
    short = [it for it in about.get_all("License", []) if len(it) < 60 and it != "UNKNOWN"]
    return ", ".join(about.get_all("License-Expression", []) or short or kinds) or "see its text"


def _home(wheel: metadata.Distribution) -> str:
    links = [it.partition(",") for it in wheel.metadata.get_all("Project-URL", [])]
    best = [
        url for word in ("home", "source", "repo", "") for label, _, url in links if word in label.lower()
    ]
    return str([*wheel.metadata.get_all("Home-page", []), *best, ""][0]).strip()


def _library(name: str, row: dict[str, Any], files: list[Path], wheels: dict[str, Part]) -> Part:
    texts = _ours(row)
    if wheel := wheels.get(row.get("wheel", "")):
        texts += [it for it in wheel.texts if it.parent.name in ("licenses", "gdal_data", "win32")]
    version = _version(row["version"], files) if "version" in row else ""
    part = Part(name, version, row["licence"], row["home"], texts, row.get("credit", ""))
    part.source, part.debian = row.get("source", ""), row.get("debian", "")
    return part


def _version(pattern: str, files: list[Path]) -> str:
    """Two wheels may bring different versions of one library."""
    found: set[str] = set()
    for file in files:
        data = file.read_bytes()
        # Windows keeps a file's details in UTF-16.
        matches = re.findall(pattern.encode(), data) or re.findall(pattern.encode(), data[::2])
        found.update(it.decode() for it in matches)
    return ", ".join(sorted(found))


def _conda_packages(work: Path) -> Iterator[tuple[Part, set[str]]]:
    for record in sorted((work / "python" / "conda-meta").glob("*.json")):
        package = json.loads(_read(record))
        info = Path(package["extracted_package_dir"]) / "info"
        found = sorted((info / "licenses").rglob("*"))
        texts = [it for it in found if it.is_file() and it.suffix.lower() not in _NOT_TEXT]
        about = json.loads(_read(info / "about.json")) if texts else {}
        part = Part(package["name"], package["version"], package["license"], about.get("home", ""), texts)
        # A package under the GPL or LGPL needs a decision, and so a row in the table.
        if "GPL" not in part.licence:
            yield part, {Path(it).name.lower() for it in package["files"]}


def _crates(work: Path) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    for file in sorted((work / "site").glob("*.dist-info/sboms/*.json")):
        components = json.loads(_read(file)).get("components", [])
        rust = [it for it in components if it.get("purl", "").startswith("pkg:cargo/")]
        if crates := [it for it in rust if it.get("scope") != "excluded"]:
            yield file.parent.parent.name.partition("-")[0], crates


def _crate_licence(crate: dict[str, Any]) -> str:
    terms = [it.get("expression") or it["license"].get("id", "") for it in crate.get("licenses", [])]
    return " AND ".join(terms)


def _has_notice(crate: dict[str, Any]) -> bool:
    """The Apache and Unicode texts serve every crate. The other licences name each crate's own makers."""
    headings = re.findall(r"^===== (.+) =====$", _read(NOTICES / "rust-crates.txt"), re.MULTILINE)
    shared = all(re.search("Apache-2.0|Unicode-", it) for it in _crate_licence(crate).split(" AND "))
    return shared or crate["name"] in ", ".join(headings).split(", ")


def _rust_part(wheel: str, crates: list[dict[str, Any]]) -> Part:
    name = f"Rust's standard library and crates in {wheel}"
    licence = "as listed; Apache-2.0 where there is a choice"
    texts = _ours({"texts": ["Apache-2.0", "Unicode-3.0", "rust-crates"]})
    details = [f"{it['name']} {it['version']}: {_crate_licence(it)}" for it in crates]
    return Part(name, "", licence, "https://www.rust-lang.org", texts, details=details)


def _read(file: Path) -> str:
    data = file.read_bytes().replace(b"\r\n", b"\n")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _file_name(file: Path, owner: str, taken: set[str]) -> str:
    """Every name ends in .txt, so that a double click opens it."""
    own = re.sub(r"\.(txt|md|rst)$", "", file.name, flags=re.IGNORECASE)
    folder = "" if re.search(r"^(licenses|notices)$|\.dist-info$", file.parent.name) else file.parent.name
    stem = re.sub(r"[^\w.]+", "-", "-".join(dict.fromkeys([owner, folder, own]))).strip("-")
    names = (f"{stem}-{count}.txt" if count > 1 else f"{stem}.txt" for count in range(1, len(taken) + 2))
    return next(it for it in names if it.lower() not in map(str.lower, taken))


def _entry(part: Part, texts: list[str]) -> str:
    lines = [f"Licence: {part.licence}", *([f"Home: {part.home}"] if part.home else [])]
    lines += [f"Text: {it}" for it in dict.fromkeys(texts)] + part.details
    return "\n  ".join([part.title, *lines])
