"""Makes the smallest wheels that installers accept."""

from zipfile import ZipFile


def write_wheel(folder, name, version=1, needs=(), files=None, tag="py3-none-any"):
    about = [
        f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}",
        *(f"Requires-Dist: {n}" for n in needs),
    ]
    info = {
        "METADATA": "\n".join(about),
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: " + tag,
        "RECORD": "",
    }
    contents = {f"{name}-{version}.dist-info/{file}": text for file, text in info.items()} | (files or {})
    contents[f"{name}-{version}.dist-info/RECORD"] = "".join(f"{file},,\n" for file in contents)
    with ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        for file, text in contents.items():
            wheel.writestr(file, text)
