import dataclasses
from argparse import Namespace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from conftest import ROOT
from supervised import Bench
from taxiway_cli.settings import CONFIG, NODES, as_yaml, settings
from taxiway_core.errors import InputError
from taxiway_filter.estimate import Outcome
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import TRUST_METHODS
from taxiway_training.recipe import Recipe
from taxiway_training.targets import Targets

FIELDS = [field for kind in NODES.values() for field in dataclasses.fields(kind)]


def from_file(tmp_path, values, node="taxiway_filter", **options):
    (tmp_path / "p.yaml").write_text(f"{node}:\n  ros__parameters:\n    {values}")
    return settings(Namespace(params=tmp_path / "p.yaml", **options))[1]


def test_the_shipped_file_holds_the_defaults():
    assert settings(Namespace()) == tuple(kind() for kind in NODES.values())
    assert all(f" {field.name}: " in (CONFIG / "taxiway.yaml").read_text() for field in FIELDS)


def test_the_docs_describe_each_parameter_and_outcome():
    page = (ROOT / "docs" / "topics-and-parameters.md").read_text()
    for field in FIELDS:
        default = f"`{field.default}`" if field.default not in ("", ()) else "unset"
        opening = f"| `{field.name}` | {default} | {field.metadata['description']}"
        (row,) = (line for line in page.splitlines() if line.startswith(opening))
        assert row.endswith("| yes |") == field.metadata["tunable"]
    for outcome in Outcome:
        assert f"| `{outcome}` |" in page
        assert outcome in (ROOT / "taxiway_msgs" / "msg" / "Innovation.msg").read_text()


def test_the_docs_describe_each_trust_method():
    page = (ROOT / "docs" / "trust.md").read_text()
    assert all(f"| `{name}` |" in page for name in TRUST_METHODS)


@pytest.mark.parametrize(("kind", "name"), [(Recipe, "training.md"), (Targets, "calibrating.md")])
def test_the_docs_describe_each_key_of_a_recipe_and_each_target(kind, name):
    page = (ROOT / "docs" / name).read_text()
    for field in dataclasses.fields(kind):
        default = f"`{field.default}`" if field.default != "" else "unset"
        assert f"| `{field.name}` | {default} | {field.metadata['description']}" in page


def test_an_integer_serves_for_a_float_and_an_option_wins(tmp_path):
    assert from_file(tmp_path, "max_range_m: 30", "/**").max_range_m == 30.0
    assert from_file(tmp_path, "max_range_m: 30", max_range_m=20.0).max_range_m == 20.0


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ("trust_flor: 0.2", "the nearest is 'trust_floor'"),
        ("trust_floor: 2", "from 0 to 1"),
        ("trust_floor: nan", "from 0 to 1"),
        ("trust_floor: low", "must be a number"),
        ("trust_policy: hope", "covariance, abstain, fixed"),
        ("camera_mount: [1, 2]", "needs 6 numbers"),
        ("- 1", "ros__parameters"),
    ],
)
def test_a_bad_parameter_is_named(tmp_path, values, cause):
    with pytest.raises(InputError, match=cause):
        from_file(tmp_path, values)


def test_values_take_their_parameters_types_however_they_are_typed(tmp_path):
    values = "airport: 1E4", "trust_floor: 1e-1", "camera_mount: [2, 0.2, 2.5, 0, .1, 0]", "map:"
    read = from_file(tmp_path, "\r\n    ".join([*values, "publish_tf: False", "origin: []"]))
    assert from_file(tmp_path, "trust_policy:\xa0Fixed").trust_policy == "fixed"
    mount = 2, 0.2, 2.5, 0, 0.1, 0
    assert read == FilterParameters(
        airport="1E4", trust_floor=0.1, camera_mount=mount, publish_tf=False
    )


def test_each_namespace_has_its_own_sections(tmp_path):
    (tmp_path / "p.yaml").write_text(
        "/**: {ros__parameters: {wingspan_m: 30, blind_s: 1, use_sim_time: true}}\n"
        "/a/taxiway_filter: {ros__parameters: {airport: A}}\n"
        "b: {taxiway_filter: {ros__parameters: {airport: B}}}\n"
        "/camera_driver: {ros__parameters: {gain: 2}}\n"
    )
    for namespace, airport in (("", ""), ("a", "A"), ("/b", "B")):
        _, read, rules = settings(Namespace(params=tmp_path / "p.yaml", namespace=namespace))
        assert (read.airport, read.wingspan_m, rules.blind_s) == (airport, 30, 1)


@pytest.mark.parametrize(
    ("node", "values", "cause"),
    [
        ("taxiway_fliter", "map: x", "the nearest is 'taxiway_filter'"),
        ("/tug/taxiway_filter", "map: x", "in the namespace /, only /tug/taxiway_filter"),
        ("taxiway_filter", "map: x\n    map: y", "duplicate key"),
    ],
)
def test_a_section_that_ros_would_pass_over_is_named(tmp_path, node, values, cause):
    with pytest.raises(InputError, match=cause):
        from_file(tmp_path, values, node)


@given(
    st.text(st.characters(min_codepoint=32, max_codepoint=126) | st.sampled_from("üß中")),
    st.floats(0, 1),
)
def test_what_we_write_for_ros_reads_back(tmp_path_factory, text, floor):
    assume(text not in ("~", "null"))
    path, (perception, _, rules) = tmp_path_factory.getbasetemp() / "p.yaml", settings(Namespace())
    each = perception, FilterParameters(map=text, trust_floor=floor, origin=(floor, -1e-9)), rules
    path.write_bytes(as_yaml(each, use_sim_time=True))
    assert settings(Namespace(params=path)) == each


def test_a_change_at_run_time_is_checked_and_takes_hold():
    bench = Bench()
    rules = bench.supervisor.parameters
    for values, cause in (
        ({"max_speed_m_s": 5, "least_trust": 2}, "from 0 to 1"),
        ({"max_speed_m_s": 5, "capture_folder": "x"}, "only at the start"),
        ({"sigma_limits_m": [1, 2]}, "needs 2 numbers"),
    ):
        with pytest.raises(InputError, match=cause):
            rules.tune(values)
    assert bench.run(1).speed_limit_m_s == 10
    rules.tune({"max_speed_m_s": 5, "silence_s": 2})
    assert bench.wait(1).speed_limit_m_s == 5


def test_a_misspelt_remap_is_named(refusal, sample_bag, tmp_path):
    said = refusal("replay", sample_bag, "--out", tmp_path, "--remap", "/odomm:=/odom")
    assert "the nearest is '/odom'" in said
