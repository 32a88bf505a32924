"""Places' names in all the translated languages, so that each counts whichever language is shown."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from worldwise_wonders.content.languages import folders, read_places, sourced_names
from worldwise_wonders.content.names import NameIndex, fold, spelt_out
from worldwise_wonders.content.vocabulary import Vocabulary, bare_names, items, vocabularies
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, Language, speaking
from worldwise_wonders.words.places import PLURAL


@dataclass(frozen=True, eq=False)
class Naming:
    """`language` has names and no sentences, since those are slow to load.

    `variants` go by name: its forms in a sentence, and the other names that typing.toml gives it.
    """

    language: Language
    vocabulary: Vocabulary
    variants: Mapping[str, tuple[str, ...]]

    def others_for(self, english: str, name: str) -> list[str]:
        """Other ways to type the place that has these two names."""
        listed = items(self.vocabulary.listed.names.get(english, ""))
        short = [*self.vocabulary.bare(name)][-1:] if name != english else []  # "Caire", for "au Caire".
        found = [name, *listed, *self.variants.get(name, ()), *short]
        return list(dict.fromkeys([*found, *map(spelt_out, found)]))[1:]


def namings() -> tuple[Naming, ...]:
    """Of each language but English. That in use comes first."""
    found = folders()
    return tuple(_naming(it, found[code]) for code, it in vocabularies().items() if code != ENGLISH)


@cache
def _naming(vocabulary: Vocabulary, folder: Path) -> Naming:
    code = vocabulary.code
    try:
        names, forms = read_places(code, folder)
    except UserError:  # It is reported when its language is chosen, and must not stop a game in another.
        names, forms = sourced_names(code), {}
    variants: dict[str, tuple[str, ...]] = {}
    for context, places in forms.items():
        for english, lines in places.items():
            name = names.get(context, {}).get(english, english)
            texts = (text for form, text in lines.items() if form != PLURAL)
            # Most forms only add an article. Those that inflect the name, or add a noun, are worth keeping.
            inflected = (text for text in texts if not f"x{text.removesuffix(name)}".islower())
            variants[name] = tuple({it: None for text in inflected for it in [*vocabulary.bare(text)][-1:]})
    return Naming(Language(code, code, names=names), vocabulary, variants)


def names_by_language(
    english: str, name_of: Callable[[], str], known: Iterable[Naming] = ()
) -> dict[str, list[str]]:
    """All names of one place. `name_of` gives its name in the language in use."""
    found = {}
    for naming in known or namings():
        with speaking(naming.language):
            name = name_of()
        found[naming.vocabulary.code] = [name, *naming.others_for(english, name)]
    return found


def translated_index(
    names: Mapping[str, Iterable[str]],
    english: Mapping[str, Mapping[str, str]],
    name_of: Callable[[str], str],
    others: Iterable[str] = (),
    is_word: Callable[[str], bool] = lambda _: False,
    spare: Mapping[str, Iterable[str]] | None = None,
) -> NameIndex:
    """Adds every language's names to `names`, which start with the shown one.

    `english` has the English names of each key's places, by their ids, and `name_of` translates an id.
    Shown names outrank English ones, which outrank other languages', and all of them outrank aliases.
    """
    shown = {key: [name_of(it) for it in its] for key, its in english.items()}
    translated: dict[str, list[str]] = {key: [] for key in english}
    lesser = {key: [*map(spelt_out, shown.get(key, ())), *(spare or {}).get(key, ())] for key in names}
    for naming in namings():
        with speaking(naming.language):
            for key, its in english.items():
                for place, in_english in its.items():
                    translated[key].append(name := name_of(place))
                    lesser[key] += naming.others_for(in_english, name)
    # A name that English gives to several places, as it does "Congo", stays open to question.
    owners: dict[str, set[str]] = {}
    for key, aliases in names.items():
        for alias in filter(str.isascii, aliases):
            owners.setdefault(fold(alias), set()).add(key)
    sure = {key: [it for it in its if len(owners.get(fold(it), ())) < 2] for key, its in translated.items()}
    ranks = shown, {key: list(its.values()) for key, its in english.items()}, sure
    bare = partial(bare_names, known=list(vocabularies().values()))
    return NameIndex(names, others, is_word, ranks=ranks, spare=lesser, bare=bare)
