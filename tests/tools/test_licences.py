"""tools/installers/licences.py and sources.py, on a made-up build."""

import io
import json
import re
import tarfile
import tomllib
import zipfile

import pytest

from tools.installers import sources
from tools.installers.licences import NOTICES, MissingLicence, plain_name, write_licences


def put(file, content=""):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)


class Build:
    def __init__(self, work):
        self.work, self.app = work, work / "dist" / "worldwise-wonders"
        put(self.app / "worldwise-wonders")
        self.wheel("worldwise_wonders", files={"game/_bundled/assets/CREDITS.md": "Maps by Natural Earth"})

    def wheel(self, name, licence="MIT", text="Terms of {}", files=None, folder="site"):
        info = f"{name}-1.2.dist-info"
        about = f"Name: {name}\nVersion: 1.2\nLicense-Expression: {licence}\n"
        files = {f"{name}.py": ""} if files is None else files
        files = files | {f"{info}/METADATA": about + f"Project-URL: Homepage, https://example.org/{name}\n"}
        if text:
            files[f"{info}/licenses/LICENSE"] = text.format(name)
        for path, content in (files | {f"{info}/RECORD": "".join(f"{it},,\n" for it in files)}).items():
            put(self.work / folder / path, content)

    def conda(self, name, licence, file):
        package = self.work / "packages" / name
        put(package / "info/licenses/COPYING", f"Terms of {name}")
        put(package / "info/about.json", "{}")
        about = {"name": name, "version": "3", "license": licence, "files": [f"lib/{file}"]}
        record = json.dumps(about | {"extracted_package_dir": str(package)})
        put(self.work / "python/conda-meta" / f"{name}.json", record)

    def crate(self, name, licence):
        crate = {"name": name, "version": "1", "purl": "pkg:cargo/x", "licenses": [{"expression": licence}]}
        self.wheel("quick", files={"quick.py": ""})
        put(self.work / "site/quick-1.2.dist-info/sboms/a.json", json.dumps({"components": [crate]}))

    def library(self, name, content=""):
        put(self.app / "_internal" / name, content)

    def readme(self):
        write_licences(self.app, self.work)
        return (self.app / "licences/README.txt").read_text("utf-8-sig")

    def texts(self, title):
        """The texts that the README gives for one part."""
        entry = next(it for it in self.readme().split("\n\n") if it.startswith(f"{title}\n  Licence:"))
        names = re.findall(r"Text: (.+)", entry)
        return "".join((self.app / "licences/texts" / it).read_text("utf-8") for it in names)


@pytest.fixture
def build(tmp_path):
    return Build(tmp_path)


def test_a_distribution_is_listed_with_its_licence_and_notice(build):
    build.wheel("smooth", files={"smooth/NOTICE": b"\xa9 The makers", "smooth/licenses.py": "code"})
    assert "smooth 1.2\n  Licence: MIT\n  Home: https://example.org/smooth" in build.readme()
    assert build.texts("smooth 1.2") == "Terms of smooth© The makers"


def test_the_game_has_its_licence_and_the_credits_of_its_data(build):
    assert build.texts("worldwise-wonders 1.2") == "Terms of worldwise_wondersMaps by Natural Earth"


def test_only_the_bundled_part_of_the_builder_is_listed(build):
    for name in ("pyinstaller", "altgraph"):
        build.wheel(name, folder="builder")
    assert build.texts("pyinstaller 1.2") == "Terms of pyinstaller"
    assert "altgraph" not in build.readme()


def test_one_text_is_kept_once_and_different_ones_keep_apart(build):
    build.wheel("one", text="Same", files={"one/a/x/LICENSE": "A", "one/b/x/LICENSE": "B"})
    build.wheel("two", text="Same")
    assert (build.texts("one 1.2"), build.texts("two 1.2")) == ("SameAB", "Same")
    assert [it.read_text() for it in (build.app / "licences/texts").iterdir()].count("Same") == 1


def test_a_distribution_with_no_text_stops_the_build_unless_it_is_empty(build):
    build.wheel("hollow", text="", files={})
    assert "hollow" not in build.readme()
    build.wheel("bare", text="")
    with pytest.raises(MissingLicence, match="the distribution bare"):
        build.readme()


@pytest.mark.parametrize("licence", ["GPL-3.0-only", "LGPL-2.1-only", "MPL-2.0"])
def test_a_new_distribution_that_needs_its_source_stops_the_build(build, licence):
    build.wheel("sharing", licence)
    with pytest.raises(MissingLicence, match=f"sharing is {licence}"):
        build.readme()


@pytest.mark.parametrize("name", ["libnew-0123abcd.so.1.2", "deep/NEW.DLL", "libzebra.so", "libxcb.so.1"])
def test_a_native_library_with_no_text_stops_the_build(build, name):
    build.library(name)
    with pytest.raises(MissingLicence, match=re.escape(f"the library _internal/{name}")):
        build.readme()


def test_an_extension_module_brings_the_libraries_linked_into_it(build):
    for name in ("a.pyd", "b.cpython-311-x86_64-linux-gnu.so", "_harfbuzz.abi3.so"):
        build.library(name)
    assert "HarfBuzz" in build.texts("HarfBuzz")


def test_a_conda_package_counts_only_if_its_library_is_in_the_app(build):
    build.conda("libffi", "MIT", "libffi.so.8")
    build.conda("readline", "GPL-3.0-only", "libreadline.so.8")
    build.library("libffi.so.8")
    assert build.texts("libffi 3") == "Terms of libffi"
    assert "readline" not in build.readme()
    build.library("libreadline.so.8")
    with pytest.raises(MissingLicence, match="libreadline"):
        build.readme()


def test_a_crate_needs_its_own_notice_unless_apache_is_a_choice(build):
    build.crate("newcrate", "MIT OR Apache-2.0")
    assert "newcrate 1: MIT OR Apache-2.0" in build.readme()
    build.crate("tiny-skia", "BSD-3-Clause")
    assert "Google Inc." in build.texts("Rust's standard library and crates in quick")
    build.crate("newcrate", "(MIT OR Apache-2.0) AND BSD-3-Clause")
    with pytest.raises(MissingLicence, match="crate newcrate in quick"):
        build.readme()


def test_lgpl_parts_come_first_with_the_version_that_their_files_give(build):
    put(build.app / "worldwise-wonders.exe")
    build.library("geos_c-6dd9fd915eef8a79.dll", "\x003.99.1-CAPI-1.2.3\0")
    build.library("iconv-2-ec6407dc8b081563.dll", "FileVersion\0\x001.77".encode("utf-16-le"))
    top = build.readme().partition("EVERY PART")[0]
    assert "GEOS 3.99.1" in top and "GNU libiconv 1.77" in top
    assert "worldwise-wonders-1.2-windows-sources.zip" in top
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in build.texts("GEOS 3.99.1")
    assert "Nullsoft" in build.texts("NSIS, the installer")


def test_a_credit_is_given_only_for_what_is_there(build):
    assert not re.search("Independent JPEG Group|NSIS", build.readme())
    build.library("libjpeg-93d0ffe5.so.62.4.0")
    assert "based in part on the work of the Independent JPEG Group" in build.readme()


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2"),
        ("libcrypto-3-x64-7b8fb6ee347e3e4ee5e92cf5f7691e7d.dll", "crypto"),
        ("json-c-23e40dddc89c5be9375747232d8f35fb.dll", "json-c"),
        ("650fdafa2468af73c11f__mypyc.cpython-311-x86_64-linux-gnu.so", "mypyc"),
    ],
)
def test_a_files_plain_name(file, name):
    assert plain_name(file) == name


def test_every_text_in_the_folder_is_used_and_has_an_origin():
    table = tomllib.loads((NOTICES / "libraries.toml").read_text("utf-8"))
    rows = [*table["library"].values(), *table["distribution"].values()]
    used = {it for row in rows for it in row.get("texts", ())} | {"rust-crates", "Unicode-3.0"}
    assert {it.stem for it in NOTICES.glob("*.txt")} == used == set(table["origin"])


@pytest.mark.parametrize(("version", "release"), [("1.2.2", "1.2.2-4"), ("1.2", None), ("2.6.1", None)])
def test_only_the_exact_version_is_taken_from_debian(version, release):
    listing = "Version: 1.2.20-1\nVersion: 1.2.2-4\nVersion: 2.6.1+dfsg-2\n"
    assert sources.debian_version(listing, version) == release


def test_the_archive_holds_what_can_be_fetched_and_names_the_rest(build, tmp_path, monkeypatch, capsys):
    files = {
        "PKG-INFO": "Metadata-Version: 2.2\nName: fpdf2\nVersion: 1.2\n",
        "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "not_installed"\n',
        "fpdf/fpdf.py": "the source",
    }
    (tmp_path / "index").mkdir()
    with tarfile.open(tmp_path / "index/fpdf2-1.2.tar.gz", "w:gz") as sdist:
        for name, text in files.items():
            entry = tarfile.TarInfo(f"fpdf2-1.2/{name}")
            entry.size = len(text)
            sdist.addfile(entry, io.BytesIO(text.encode()))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "index").as_uri())
    monkeypatch.setattr(sources, "APT", tmp_path / "no-apt")
    build.wheel("fpdf2", "LGPL-3.0-only")
    pure = {"certifi/core.py": "plain", "certifi-1.2.dist-info/WHEEL": "Root-Is-Purelib: true"}
    build.wheel("certifi", "MPL-2.0", files=pure)
    build.library("libgeos_c.so.1", "3.99.1-CAPI-1")

    sources.write_sources(build.app, build.work, tmp_path / "sources.zip")
    with zipfile.ZipFile(tmp_path / "sources.zip") as archive:
        assert archive.read("fpdf2-1.2/fpdf/fpdf.py") == b"the source"
        assert archive.read("certifi-1.2-wheel/certifi/core.py") == b"plain"
        held, _, missing = archive.read("README.txt").decode().partition("Missing")
    assert "fpdf2 1.2" in held and "fpdf2" not in missing
    assert "GEOS 3.99.1: https://" in missing and "GEOS" not in held
    assert "GEOS 3.99.1" in capsys.readouterr().err
