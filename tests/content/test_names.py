import pytest

from worldwise_wonders.content.names import Found, Likeness, NameIndex

pytestmark = pytest.mark.quick

INDEX = NameIndex(
    {
        "NER": ["Niger"],
        "NGA": ["Nigeria", "Niger"],
        "GBR": ["United Kingdom", "UK"],
        "CIV": ["Côte d'Ivoire", "Ivory Coast"],
        "DEU": ["Germany", "Deutschland", "Германия", "德国"],
        "AUT": ["Austria", "Österreich"],
        "KOR": ["South Korea"],
        "PRK": ["North Korea"],
        "COD": ["Democratic Republic of the Congo", "Congo"],
        "COG": ["Republic of the Congo", "Congo"],
        "KNA": ["Saint Kitts and Nevis"],
        "GMB": ["The Gambia"],
        "POL": ["Poland", "Łódź land"],
        "GIB": ["Strait of Gibraltar"],
    },
    others=["Australia"],
)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        (" uk ", "GBR"),
        ("U.K.", "GBR"),
        ("the UNITED  kingdom", "GBR"),
        ("cote d’ivoire", "CIV"),
        ("ivorycoast", "CIV"),
        ("osterreich", "AUT"),
        ("германия", "DEU"),
        ("德国", "DEU"),
        ("St. Kitts & Nevis", "KNA"),
        ("gambia", "GMB"),
        ("lodz land", "POL"),
        ("Niger", "NER"),
    ],
)
def test_ways_of_typing_a_name_are_exact(typed, key):
    assert INDEX.find(typed) == Found(Likeness.EXACT, (key,))


@pytest.mark.parametrize(
    ("typed", "key"), [("Germnay", "DEU"), ("Deutchlant", "DEU"), ("Kitts", "KNA"), ("Germ", "DEU")]
)
def test_a_slip_or_part_of_a_name_gets_did_you_mean(typed, key):
    assert INDEX.find(typed) == Found(Likeness.DID_YOU_MEAN, (key,))


@pytest.mark.parametrize(
    ("typed", "keys"), [("Congo", {"COD", "COG"}), ("korea", {"KOR", "PRK"}), ("Nigera", {"NER", "NGA"})]
)
def test_an_ambiguous_name_asks_which(typed, keys):
    found = INDEX.find(typed)
    assert (found.match, set(found.keys)) == (Likeness.AMBIGUOUS, keys)


@pytest.mark.parametrize("typed", ["", "  ", "?!", "the", "of", "Narnia", "Australia", "x" * 5000])
def test_anything_else_is_unknown(typed):
    assert INDEX.find(typed) == Found(Likeness.UNKNOWN)


def test_suggestions_put_main_names_first():
    assert INDEX.suggest("n", 3) == ["NER", "NGA", "PRK"]
    assert INDEX.suggest("kor", 5) == ["PRK", "KOR"]
    assert INDEX.suggest("deu", 5) == ["DEU"]
    assert INDEX.suggest("st", 5) == ["KNA", "GIB"]
    assert INDEX.suggest("Germnay", 5) == ["DEU"]
    assert INDEX.suggest(" ", 5) == []
