"""Whatever is done to a saved game, it opens and plays to an end, or is refused and left alone."""

import json
from functools import cache
from itertools import islice

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import midway
from midway.match.match import record_of
from tests.kit import GAMES, play_out, positions

seeded = settings(
    derandomize=True, max_examples=120, deadline=None, suppress_health_check=list(HealthCheck)
)
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=9)
    | st.just("\ud800"),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@cache
def saved(name):
    match = midway.Match(midway.load(name), 1)
    list(islice(positions(match.state), 12))
    return json.dumps(record_of(match.state, ["human", "easy"]).as_json())


def opens(path, content):
    path.write_bytes(content)
    try:
        state = midway.Match.open(path).state
    except midway.RecordError as error:
        assert (bool(str(error)), path.read_bytes()) == (True, content)
        return False
    assert play_out(state).result.winners
    return True


@seeded
@given(st.sampled_from(GAMES), st.data())
def test_any_part_replaced_dropped_or_repeated(tmp_path, name, data):
    parent = record = json.loads(saved(name))
    while True:
        key = data.draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        if not isinstance(parent[key], dict | list) or data.draw(st.integers(0, 4)) == 4:
            break
        parent = parent[key]
    change = data.draw(st.sampled_from(["replace", "drop", "repeat"]))
    if change == "drop":
        del parent[key]
    elif change == "repeat" and isinstance(parent, list):
        parent.insert(key, parent[key])
    else:
        parent[key] = data.draw(values)
    opens(tmp_path / "game.json", json.dumps(record).encode())


@seeded
@given(st.sampled_from(GAMES), st.floats(0, 1, exclude_max=True))
def test_a_file_cut_short_anywhere_is_refused(tmp_path, name, share):
    whole = saved(name).encode()
    assert not opens(tmp_path / "game.json", whole[: int(share * len(whole))])


@seeded
@given(st.sampled_from(GAMES), st.integers(1, 1500), st.binary(min_size=1, max_size=2))
def test_any_bytes_changed(tmp_path, name, back, noise):
    whole = saved(name).encode()
    opens(tmp_path / "game.json", whole[: -back - 1] + noise + whole[-back:])


def test_a_file_that_an_editor_has_saved_again_opens(tmp_path):
    text = json.dumps(json.loads(saved("parkscape")), indent=4).replace("\n", "\r\n")
    assert all(opens(tmp_path / "game.json", text.encode(code)) for code in ("utf-8-sig", "utf-16"))
