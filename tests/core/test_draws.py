from numpy.testing import assert_allclose, assert_array_equal

from kernellab.core.support.draws import Draws


def test_matches_the_published_splitmix64_stream():
    outputs = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
    assert_allclose(Draws(0).uniform(2), [value / 2**64 for value in outputs], rtol=1e-15)


def test_a_stream_continues_where_it_stopped():
    draws = Draws(5)
    assert_array_equal([*draws.uniform(3), *draws.uniform(4)], Draws(5).uniform(7))


def test_seeds_and_streams_do_not_overlap():
    streams = [Draws(seed, stream) for seed in (0, 1, 2**32 - 1) for stream in (0, 1)]
    assert len({value for draws in streams for value in draws.uniform(1000)}) == 6000


def test_normal_moments():
    values = Draws(3).normal(20_000, 2)
    assert_allclose(values.mean(axis=0), 0, atol=0.02)
    assert_allclose(values.T @ values / len(values), [[1, 0], [0, 1]], atol=0.03)
