"""Random numbers for computer players, with no state: the same question always gets the same number."""

import hashlib


def fixed_chance(*about: object) -> float:
    """A number from 0 up to 1 that depends only on the text of `about`, on every platform and Python.

    A restored game can thus skip a player's past decisions and still get the same future ones.
    """
    digest = hashlib.blake2b("/".join(map(str, about)).encode(), digest_size=6).digest()
    return int.from_bytes(digest) / (1 << 48)
