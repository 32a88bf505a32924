"""Compares every capital in maps/facts with a second source, the npm package world-countries.

npm pack world-countries
python tools/check_capitals.py world-countries-5.1.0.tgz
"""

import json
import sys
import tarfile

from worldwise_wonders.content.names import fold
from worldwise_wonders.content.world.facts import Capital, load_facts


def _is_called(city: Capital, name: str) -> bool:
    # The other source writes "City of San Marino".
    return fold(name.removeprefix("City of ")) in map(fold, (city.name, *city.aliases))


def main(tarball: str) -> None:
    with tarfile.open(tarball) as package:
        file = package.extractfile("package/countries.json")
        assert file
        theirs = {country["cca3"]: country["capital"] for country in json.load(file)}
    theirs["XKX"] = theirs["UNK"]  # Kosovo has no ISO code.
    same = conflicts = 0
    for code, ours in load_facts().capitals.items():
        lacking = [name for name in theirs[code] if not any(_is_called(city, name) for city in ours)]
        if not lacking and len(ours) == len(theirs[code]):
            same += 1
            continue
        conflicts += bool(lacking)
        print(f"{code}: ours {', '.join(it.with_role for it in ours)}; theirs {', '.join(theirs[code])}")
    more = len(load_facts().capitals) - same - conflicts
    print(f"{same} are the same, {more} have further seats here, and {conflicts} lack one of theirs.")
    sys.exit(bool(conflicts))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
