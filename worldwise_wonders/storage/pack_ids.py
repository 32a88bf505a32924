"""Which pack a file holds."""

from collections import Counter

from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.storage.profiles import pack_key, peek_profiles


def times_met(pack: Pack) -> Counter[str]:
    profile_set = peek_profiles()
    profile_set.follow_pack(pack)
    met = profile_set.met
    return Counter(
        {card: met.get(pack_key(pack, card), {}).get(card, 0) for card in (*pack.cards, *pack.ancient)}
    )
