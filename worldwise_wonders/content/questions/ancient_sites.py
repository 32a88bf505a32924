"""Where the seven Ancient wonders stood."""

from worldwise_wonders.content.questions.cards import AncientCard, Card, Joker
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.words import Message

_STANDS = Message("It still stands, in {country:the}.")
# Translators: "they" are the Hanging Gardens of Babylon.
_GREW = Message("They are said to have grown in what is now {country:the}.")
_STOOD = Message("It stood in what is now {country:the}.")
# In the order of the spinner: today's country, its continent, latitude and longitude, and what is said of it.
_SITES = (
    ("EGY", Continent.AFRICA, 29.98, 31.13, _STANDS),  # Pyramid
    ("IRQ", Continent.ASIA, 32.54, 44.42, _GREW),  # Gardens
    ("GRC", Continent.EUROPE, 37.64, 21.63, _STOOD),  # Zeus
    ("TUR", Continent.ASIA, 37.95, 27.36, _STOOD),  # Artemis
    ("TUR", Continent.ASIA, 37.04, 27.42, _STOOD),  # Mausoleum
    ("GRC", Continent.EUROPE, 36.45, 28.23, _STOOD),  # Colossus
    ("EGY", Continent.AFRICA, 31.21, 29.89, _STOOD),  # Lighthouse
)


def site_of(ancient: AncientCard) -> Card:
    """A card that says only where the wonder is, so that it can be shown on a map like any other."""
    country, continent, lat, lon, where = _SITES[ancient.wonder]
    info = where(country=load_world().in_sentence(country))
    return Card(
        ancient.id,
        ancient.name,
        "ancient",
        continent,
        (country,),
        lat,
        lon,
        1,
        ancient.picture,
        info,
        (),
        Joker("", ()),
    )
