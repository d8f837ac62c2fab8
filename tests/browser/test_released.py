"""A link means what it meant in every release, with each key given or left out."""

import pytest

from tests.released import links
from tests.released.pins import assert_keeps, every_release, observe, pinned


@every_release
@pytest.mark.parametrize("probe", links.PROBES, ids=lambda probe: probe.__name__)
def test_a_link_shows_what_it_showed(release, probe, lab):
    assert_keeps(observe(probe, lab), pinned(release, probe))
