import dataclasses
from argparse import Namespace

import pytest

from conftest import ROOT
from taxiway_cli.settings import CONFIG, NODES, settings
from taxiway_core.errors import InputError
from taxiway_filter.estimate import Outcome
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
        assert f"| `{field.name}` | {default} | {field.metadata['description']}" in page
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
        ("trust_floor: .nan", "from 0 to 1"),
        ("trust_floor: low", "must be a number"),
        ("trust_policy: hope", "covariance, abstain, fixed"),
        ("camera_mount: [1, 2]", "needs 6 numbers"),
        ("- 1", "ros__parameters"),
    ],
)
def test_a_bad_parameter_is_named(tmp_path, values, cause):
    with pytest.raises(InputError, match=cause):
        from_file(tmp_path, values)
