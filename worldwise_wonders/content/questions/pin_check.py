"""Notices a pin far from its card's countries, which is nearly always a lost minus sign or a swap."""

import shapely

from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.world.world_plane import project
from worldwise_wonders.content.world.world_shapes import load_layer
from worldwise_wonders.words import tr

# On the world plane, where a unit is about a degree.
_NEAR = 2


def doubt_about_pin(card: Card) -> str | None:
    """A remark, not an error, as a reef or a rock may be missing from the map."""
    if card.lat is None or card.lon is None or _is_near(card, card.lat, card.lon):
        return None
    lat, lon = card.lat, card.lon
    slips = ((lat, -lon), (-lat, lon), (-lat, -lon), (lon, lat))
    meant = next((slip for slip in slips if abs(slip[0]) <= 90 and _is_near(card, *slip)), None)
    doubt = tr("the pin of {name} is far from its country.", name=card.name)
    if not meant:
        return doubt
    advice = tr("Did you mean latitude {lat} and longitude {lon}?", lat=f"{meant[0]:g}", lon=f"{meant[1]:g}")
    return f"{doubt} {advice}"


def _is_near(card: Card, lat: float, lon: float) -> bool:
    layer, pin = load_layer("countries-1"), shapely.Point(project(lon, lat))
    return any(layer.of(code).distance(pin) < _NEAR for code in card.countries)
