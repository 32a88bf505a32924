"""Gives a pack what the profiles hold under ids that are out of date: the pack's, or its cards'."""

from collections import Counter
from dataclasses import dataclass

from msgspec import structs

from worldwise_wonders.content.questions.card_ids import changed_ids
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.storage.pack_ids import PackFinder
from worldwise_wonders.storage.profiles import (
    BUILT_IN_PACK,
    CardQuestion,
    Memory,
    Profile,
    ProfileSet,
    pack_key,
    peek_profiles,
)


@dataclass(frozen=True)
class Inheritance:
    """The records of the pack `old` go to the pack `new`, which may be the same. `cards` maps changed ids."""

    old: str
    new: str
    cards: dict[str, str]

    def apply(self, profile_set: ProfileSet) -> None:
        """Doing it twice changes nothing. Another pack keeps its own records, as it may only be unplugged."""
        before = profile_set.met.get(self.old, {})
        counts = {} if self.old == self.new else dict(profile_set.met.get(self.new, {}))
        for card, count in before.items():
            counts[self._card(card)] = max(count, counts.get(self._card(card), 0))
        profile_set.met[self.new] = counts
        for profile in profile_set.profiles:
            if self.old in profile.met:
                cards = profile.met[self.old] | profile.met.get(self.new, set())
                profile.met[self.new] = set(map(self._card, cards))
            self._pass_memories(profile)

    def _card(self, card: str) -> str:
        return self.cards.get(card, card)

    def _pass_memories(self, profile: Profile) -> None:
        """A fact that is known under both ids keeps the new one's grasp, and the later schedule."""
        memories = {memory.fact: memory for memory in profile.memories}
        for memory in profile.memories:
            if isinstance(old := memory.fact, CardQuestion) and old.pack == self.old:
                new = CardQuestion(self.new, self._card(old.card), old.number)
                if self.old == self.new and old != new:
                    del memories[old]
                heir = memories.get(new, Memory(new, memory.grasp))
                schedules = filter(None, (heir.schedule, memory.schedule))
                latest = max(schedules, key=lambda it: it.reviewed, default=None)
                memories[new] = structs.replace(heir, schedule=latest)
        profile.memories = list(memories.values())


def inheritances(pack: Pack, profile_set: ProfileSet, finder: PackFinder) -> list[Inheritance]:
    """What is due to a pack that has its id. Its own records come first, then the most played pack's."""
    if pack.id == BUILT_IN_PACK:
        return []
    met = profile_set.met
    own = Inheritance(pack.id, pack.id, changed_ids(pack.cards.values(), met.get(pack.id, ())))
    return ([own] if own.cards else []) + [
        Inheritance(old, pack.id, changed_ids(pack.cards.values(), met[old]))
        for old in sorted(met, key=lambda it: -sum(met[it].values()))
        if finder.is_heir(pack, old)
    ]


def times_met(pack: Pack) -> Counter[str]:
    """In how many games at this computer each card has come up."""
    profile_set = peek_profiles()
    if pack.path:
        finder = PackFinder(profile_set)
        pack = finder.identified(pack)
        for inheritance in inheritances(pack, profile_set, finder):
            inheritance.apply(profile_set)
    met = profile_set.met
    return Counter(
        {card: met.get(pack_key(pack, card), {}).get(card, 0) for card in (*pack.cards, *pack.ancient)}
    )
