from collections import Counter

import numpy as np
import pytest

import midway
from midway.engine.generator import Generator, derive, restore, seeded


def test_the_words_are_those_of_sfc32_on_32_bit_registers():
    a, b, c, counter = (np.array([n], np.uint32) for n in (1, 2**32 - 1, 2**31 + 5, 2**32 - 2))
    generator = Generator(int(a[0]), int(b[0]), int(c[0]), int(counter[0]))
    for _ in range(200):
        word = a + b + counter
        a, b, c, counter = b ^ (b >> 9), c * 9, ((c << 21) | (c >> 11)) + word, counter + 1
        assert generator.word() == word[0]


@pytest.mark.parametrize("limit", [6, 3 * 2**30])
def test_numbers_below_a_limit_are_even_also_where_a_plain_remainder_is_not(limit):
    generator = seeded(1)
    thirds = Counter(3 * generator.below(limit) // limit for _ in range(30_000))
    assert all(abs(thirds[third] - 10_000) < 300 for third in range(3))


def test_a_dumped_generator_goes_on_where_it_was():
    generator = seeded(1)
    generator.word()
    assert restore(generator.dump()).word() == generator.word()


def test_numpy_seeds_work_and_no_seed_is_never_the_same():
    assert seeded(np.int64(5)).dump() == seeded(5).dump()
    assert seeded(None).dump() != seeded(None).dump()
    with pytest.raises(midway.MidwayError, match="whole number"):
        seeded("5")


def test_derived_seeds_all_differ():
    seeds = [
        derive(seed, *path) for seed in (1, 2) for path in [(), (0,), (1,), (1, 0), (0, 1), (16,)]
    ]
    assert len(set(seeds)) == len(seeds)
