import hashlib
from collections import Counter

from engine.chance import Chance


def shuffled(chance, stream):
    pile = list(range(10))
    chance.shuffle(stream, pile)
    return pile


def test_luck_is_the_documented_hash_so_that_seeds_never_change():
    number = int.from_bytes(hashlib.shake_256(b"seed\0die\x000").digest(8), "little")
    assert Chance("seed").roll("die", 1000) == number % 1000 + 1


def test_one_stream_does_not_disturb_another():
    busy = Chance("seed")
    busy.roll("die")
    shuffled(busy, "ships")
    assert shuffled(busy, "planets") == shuffled(Chance("seed"), "planets") != shuffled(busy, "planets")


def test_shuffles_are_even():
    chance, orders = Chance("seed"), Counter()
    for _ in range(6000):
        pile = [1, 2, 3]
        chance.shuffle("deck", pile)
        orders[tuple(pile)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_only_seeing_counts_as_a_reveal():
    chance = Chance("seed")
    pile = shuffled(chance, "deck")
    chance.below("marker", 5)
    assert chance.reveals == 0
    chance.draw(pile)
    chance.roll("die")
    assert chance.reveals == 2
