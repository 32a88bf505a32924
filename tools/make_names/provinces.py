"""Names the cards of each country's deck."""

from collections import Counter, defaultdict

from rapidfuzz import fuzz

from tools.make_names.places import drop_namesakes, outline_of, shortened
from tools.make_names.sources import Local, Row, Sources, Table, corrected, corrections
from tools.make_names.spelling import bare
from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.content.decks.deck_folders import UNITED_STATES
from worldwise_wonders.content.names import fold
from worldwise_wonders.geodata.provinces.divisions import countries, provinces_of, read_features

# Of 100. Below it, the source's English name is no other spelling of the card's.
_ALIKE = 70


def province_names(sources: Sources, places: Table) -> dict[str, Table]:
    """By context."""
    rows = {row.columns["adm1_code"]: row for row in sources.rows("province")}
    tables = {}
    for deck_id, division in countries().items():
        features = read_features(division.sources or [division.code])
        groups = defaultdict[str, list[Row]](list)
        for feature in features:
            picked = feature.picked_by(division)
            card = feature.columns[division.column] if picked is None else division.renamed[picked]
            groups[card].append(rows[feature.columns["adm1_code"]])
        cards = [it.name for it in provinces_of(division, features) if it.name]
        found = {card: _found(sources, deck_id, card, groups) for card in cards}
        neighbours = {name: places[name] for name in outline_of(deck_id).neighbours if name not in found}
        tables[f"place in {deck_id}"] = _finished(deck_id, found, neighbours)
    for deck_id, code in UNITED_STATES.items():
        states = {row.columns["name"]: row.names for row in rows.values() if row.columns["adm0_a3"] == code}
        seas = {it.name: places[it.name] for it in bundled_deck(deck_id).places.values() if it.kind == "sea"}
        tables[f"place in {deck_id}"] = _finished(deck_id, states, seas)
    return tables


def _found(sources: Sources, deck_id: str, card: str, groups: dict[str, list[Row]]) -> Local:
    if references := corrections()["province-sources"].get(deck_id, {}).get(card):
        return sources.first_of(references)
    # A feature's other names go with its English one, even where that belongs to another province.
    own = groups.get(card, [])
    for row in own:
        english = row.columns["name_en"]
        if bare(english) == bare(card) or (len(own) == 1 and fuzz.ratio(bare(english), bare(card)) >= _ALIKE):
            return row.names
    swapped = [row for rows in groups.values() for row in rows if fold(row.columns["name_en"]) == fold(card)]
    # The game merges provinces into regions, and some of those are islands or landscapes in the source.
    regions = [
        region
        for region in sources.named("region", card)
        if region.shape and any(region.shape.intersects(row.shape) for row in own)
    ]
    return next((row.names for row in (*swapped, *regions)), {})


def _finished(deck_id: str, found: Table, neighbours: Table) -> Table:
    short = {card: shortened(names, card) for card, names in found.items()}
    counts = Counter((code, it.text) for names in short.values() for code, it in names.items())
    # Where the short name would be another card's too, the word for the type tells them apart.
    table = {
        card: {code: it if counts[code, it.text] == 1 else found[card][code] for code, it in names.items()}
        for card, names in short.items()
    }
    # Egypt has a province called Red Sea, and Belgium one called Luxembourg.
    together = neighbours | corrected(f"place in {deck_id}", table)
    drop_namesakes(together, set(together))
    return {card: together[card] for card in table}
