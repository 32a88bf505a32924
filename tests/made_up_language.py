"""A language for tests, in which each name is changed by a function."""

from worldwise_wonders.content.local_names import names_in
from worldwise_wonders.words import ENGLISH, Language


def made_up(catalogue, rename):
    english = names_in(ENGLISH)
    names = {context: {name: rename(name) for name in english[context]} for context in english}
    return Language("xx", "xx", catalogue, names)
