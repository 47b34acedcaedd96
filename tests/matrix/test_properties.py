"""Random requests over the whole built-in matrix."""

from collections import Counter
from functools import partial

from hypothesis import given, settings
from hypothesis import strategies as st

from cudarig.errors import ConflictError, InputError
from cudarig.matrix.candidates import Options, variants_of
from cudarig.matrix.check import check
from cudarig.matrix.gpus import names
from cudarig.matrix.load import builtin_matrix
from cudarig.matrix.resolve import resolve
from cudarig.matrix.search import compatible
from cudarig.versions import VersionRange, shorten
from tests.support import request_for

MATRIX = builtin_matrix()
DRIVERS = [
    "418.87",
    "440.33",
    "455.45.01",
    "470.182.03",
    "522.06",
    "535.104.05",
    "570.26",
    "591.44",
]
CENTRAL = ["cuda", "torch", "gpu", "driver", "python", "tensorrt"]


def values_of(name):
    if name in ("gpu", "driver"):
        return st.sampled_from(DRIVERS if name == "driver" else sorted(names(MATRIX.gpus)))
    component = MATRIX.components[name]
    versions = [release.version for release in component.releases]
    tagged = [
        f"{release.version}+{build.tag}"
        for release in component.releases
        for build in component.builds_of(release)
        if build.tag and build.via != "conda"
    ]
    minors = sorted({shorten(version, 2) for version in versions})
    kinds = [versions, minors, tagged, [f">={minor}" for minor in minors]]
    if not (component.required or component.optional):
        kinds[-1].append("none")
    return st.one_of([st.sampled_from(kind) for kind in kinds if kind])


@st.composite
def requests(draw, most):
    pool = st.sampled_from([*CENTRAL, *CENTRAL, *MATRIX.components])
    chosen = draw(st.lists(pool, min_size=2, max_size=most, unique=True))
    systems = draw(st.sampled_from(["linux", "windows", "linux,windows"]))
    return {name: draw(values_of(name)) for name in chosen}, systems


def conflicts_by_check(pins, systems):
    return check(request_for(pins, systems)).conflicts


def conflicts_by_resolve(pins, systems):
    try:
        resolve(request_for(pins, systems))
    except ConflictError as error:
        return error.conflicts
    return ()


def outcomes(strategy, examples, try_one):
    """Counts how the examples went, so that a test can insist on having met each kind."""
    counted = Counter()

    @settings(max_examples=examples)
    @given(strategy)
    def try_all(drawn):
        counted[try_one(*drawn)] += 1

    try_all()
    return counted


def assert_smallest_and_mended(conflicts_of, pins, systems):
    conflicts = conflicts_of(pins, systems)
    for conflict in conflicts:
        guilty = {name: pins[name] for name in conflict.between}
        assert conflict.reason and conflict.source
        assert conflicts_of(guilty, systems)
        for dropped in guilty:
            rest = {name: pin for name, pin in guilty.items() if name != dropped}
            assert not conflicts_of(rest, systems), (conflict, dropped)
        for fix in conflict.fixes:
            assert not conflicts_of(guilty | fix, systems), (conflict, fix)
            remaining = [set(c.between) for c in conflicts_of(pins | fix, systems)]
            assert set(conflict.between) not in remaining
    return "conflict" if conflicts else "none"


def test_every_resolved_stack_passes_check_and_keeps_the_pins():
    def try_one(pins, systems):
        try:
            stacks = resolve(request_for(pins, systems))
        except (ConflictError, InputError):
            return "refused"
        assert list(stacks) == systems.split(",")
        for system, stack in stacks.items():
            assert not conflicts_by_check(pins | stack.versions, system)
            assert all(compatible(one, other) for one in stack.parts for other in stack.parts)
            asked = stack.asked.pins
            assert all(part.within(asked[part.name]) for part in stack.parts if part.name in asked)
        return "resolved"

    assert outcomes(requests(most=4), 40, try_one)["resolved"] >= 10


@settings(max_examples=15)
@given(
    st.sampled_from(MATRIX.recommended),
    st.sampled_from(["linux", "windows"]),
    st.sets(st.sampled_from(["cuda", "torch", "python", "tensorrt", "onnx", "numpy"]), min_size=2),
)
def test_any_part_of_a_stack_that_resolves_is_never_refused(entry, system, names):
    whole = resolve(request_for({"cuda": str(entry.cuda)}, system))[system].versions
    pins = {name: whole[name] for name in names & whole.keys()}
    again = resolve(request_for(pins, system))[system].versions
    assert all(again[name].startswith(version) for name, version in pins.items())


def test_checks_conflicts_are_smallest_and_their_fixes_work():
    met = outcomes(requests(most=6), 50, partial(assert_smallest_and_mended, conflicts_by_check))
    assert min(met["conflict"], met["none"]) >= 8


def test_resolves_conflicts_are_smallest_and_their_fixes_work():
    def try_one(pins, systems):
        try:
            conflicts_by_resolve(pins, systems)
        except InputError:
            return "unsupplied"  # A version that cannot be supplied is no conflict.
        return assert_smallest_and_mended(conflicts_by_resolve, pins, systems)

    met = outcomes(requests(most=4), 20, try_one)
    assert min(met["conflict"], met["none"]) >= 2


@given(
    st.sampled_from(list(MATRIX.components)),
    st.sampled_from(["==", "!=", "<", "<=", ">", ">="]),
    st.data(),
)
def test_a_ranges_mask_holds_what_the_range_admits(name, operator, data):
    component = MATRIX.components[name]
    options = Options(component, variants_of(component, component.os[0]))
    near = data.draw(st.sampled_from(component.releases)).version + data.draw(
        st.sampled_from(["", ".0", ".1"])
    )
    versions = VersionRange(operator + shorten(near, data.draw(st.integers(1, 5))))
    admitted = sum(c.bit for c in options.listed if versions.admits_numbers(c.points[0]))
    assert options.inside(versions) == admitted
