"""Every sentence that a user reads passes through here, as one whole message of a gettext catalogue.

A message is English with named placeholders: `tr("{name} passes.", name=name)`. Call `tr` when the words
are needed, never at import, so that they follow the language. A constant is a `Message`.
"""

from worldwise_wonders.words.conventions import alphabetical, long_date, numeral
from worldwise_wonders.words.current import (
    ENGLISH,
    Language,
    current,
    in_english,
    language,
    pinned,
    speaking,
    use,
)
from worldwise_wonders.words.direction import isolated
from worldwise_wonders.words.lists import any_of, either, labelled, listed, listed_briefly
from worldwise_wonders.words.messages import Message, Worded, tr, translated, trc, trn
from worldwise_wonders.words.places import PLACE, Phrase, local_name, phrase_for, together

__all__ = [
    "ENGLISH",
    "PLACE",
    "Language",
    "Message",
    "Phrase",
    "Worded",
    "alphabetical",
    "any_of",
    "current",
    "either",
    "in_english",
    "isolated",
    "labelled",
    "language",
    "listed",
    "listed_briefly",
    "local_name",
    "long_date",
    "numeral",
    "phrase_for",
    "pinned",
    "speaking",
    "together",
    "tr",
    "translated",
    "trc",
    "trn",
    "use",
]
