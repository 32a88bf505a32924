"""Places' names in the language in use, alone and inside a sentence."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from worldwise_wonders.words.current import ENGLISH, current
from worldwise_wonders.words.direction import isolated
from worldwise_wonders.words.lists import listed

PLACE = "place"
THE = "the"
# Not a message: the entry of places.po that has the forms of every name without an entry of its own.
ANY_PLACE, ANY_NAME = "any other place", "{name}"
PLURAL = "plural"


@dataclass(frozen=True)
class Phrase:
    """A place, or a list of places, to put into a message. The placeholder picks the form.

    {place}               North Sea
    {place:the}           the North Sea. Each language has its own forms, as in {place:dat}
    {place:The}           The North Sea
    {place:lies/lie}      the word that agrees with it
    """

    name: str
    forms: Mapping[str, str]
    is_plural: bool = False

    def __format__(self, form: str) -> str:
        if "/" in form:
            return form.split("/")[self.is_plural]
        text = self.forms.get(form.lower(), self.name)
        return text[:1].upper() + text[1:] if form[:1].isupper() else text


def local_name(english: str, *contexts: str) -> str:
    """From the first of these contexts that has it. A name that none has stays as it is."""
    names = current().names
    return next((names[it][english] for it in contexts if english in names.get(it, ())), english)


def phrase_for(english: str, *contexts: str, takes_the: bool = False) -> Phrase:
    """`takes_the` says whether an English sentence puts "the" before the English name."""
    spoken, name = current(), isolated(local_name(english, *contexts))
    if spoken.code == ENGLISH:
        return Phrase(name, {THE: f"{THE} {name}" if takes_the and name == isolated(english) else name})
    context = next((it for it in contexts if english in spoken.names.get(it, ())), "")
    if forms := spoken.forms.get(context, {}).get(english):
        return Phrase(name, forms, PLURAL in forms)
    # Its article is not known, so it is quoted, as a title would be.
    quoted = spoken.forms.get(ANY_PLACE, {}).get(ANY_NAME, {})
    return Phrase(name, {form: text.replace(ANY_NAME, name) for form, text in quoted.items()})


def together(phrases: Sequence[Phrase], join: Callable[[Sequence[str]], str] = listed) -> Phrase:
    """Each place takes the form by itself: "de la France et du Portugal"."""
    forms = {form for phrase in phrases for form in phrase.forms} - {PLURAL}
    return Phrase(
        join([phrase.name for phrase in phrases]),
        {form: join([format(phrase, form) for phrase in phrases]) for form in forms},
        len(phrases) > 1 or any(phrase.is_plural for phrase in phrases),
    )
