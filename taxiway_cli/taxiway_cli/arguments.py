"""The command line."""

import dataclasses
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from taxiway_core.parameters import Parameters
from taxiway_filter.parameters import FilterParameters
from taxiway_perception.parameters import TRUST_METHODS, PerceptionParameters
from taxiway_supervisor.parameters import MOST_LIDARS, SupervisorParameters
from taxiway_training.recipe import HeadsRecipe, Recipe
from taxiway_training.targets import Targets

_LONGEST_SIDE = 8192


def parser() -> ArgumentParser:
    root = ArgumentParser(
        "taxiway", description="Perception for taxiing that knows when it is wrong."
    )
    commands = root.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, module: str, summary: str, *kinds: type[Parameters]
    ) -> Callable[..., Any]:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(handler=module if ":" in module else f"{module}:{name}")
        for kind in kinds:
            _add_parameters(sub, kind)
        if FilterParameters in kinds:
            sub.add_argument(
                "--params",
                type=Path,
                metavar="YAML",
                help="a ROS parameters file; options win over it",
            )
            sub.add_argument(
                "--namespace",
                type=_namespace,
                default="",
                help="of the live nodes, and of the sections of --params to read",
            )
        return sub.add_argument

    def output(add: Callable[..., Any], required: bool = True) -> None:
        add("--out", type=Path, required=required, metavar="DIR", help="where to write the results")
        add("--force", action="store_true", help="replace earlier results there")

    def runs(add: Callable[..., Any], count: int) -> None:
        add("maps", type=Path, nargs="*", metavar="MAP", help="the built-in airport by default")
        add("--runs", type=_between(1, 1000, int), default=count, help="default: %(default)s")
        add("--seed", type=_between(0, 10**6, int), default=0)
        add("--size", type=_size, default=(960, 540), metavar="WxH", help="default: 960x540")

    stack = PerceptionParameters, FilterParameters, SupervisorParameters
    remap = {
        "action": "append",
        "default": [],
        "metavar": "DEFAULT:=TOPIC",
        "help": "read an input from another topic",
    }

    add = command(
        "demo",
        "demo",
        "Taxi through changing weather on the live nodes, and report",
        PerceptionParameters,
    )
    add("--out", type=Path, default=Path("out/demo"), metavar="DIR", help="default: %(default)s")
    add("--trust-policy", default=SUPPRESS, help="covariance, abstain or fixed")

    add = command(
        "segment", "segment", "Masks and trust for images, folders and videos", PerceptionParameters
    )
    add("inputs", type=Path, nargs="+", metavar="IMAGE|FOLDER|VIDEO")
    output(add)

    add = command(
        "replay", "replay", "Run every frame of a bag in one process, without ROS", *stack
    )
    add("bag", type=Path)
    add("--remap", **remap)
    add("--mcap", action="store_true", help="also write what the nodes would publish, as a bag")
    add("--video", action="store_true", help="also write a video of the masks and the decisions")
    output(add)

    add = command(
        "doctor", "doctor", "Check a bag or a live system, and say what to do about it", *stack
    )
    add("bag", type=Path, nargs="?", help="without one, it listens to the live system")
    add("--seconds", type=_between(1, 86400), help="to examine; default: 60 of a bag, 15 live")
    add("--remap", **remap)
    add("--out", type=Path, metavar="DIR", help="for the picture; default: out/doctor, replaced")
    add("--force", action="store_true", help="replace an earlier picture in --out")

    add = command("run", "live", "Start the live nodes; with a bag, play it and exit", *stack)
    add("--bag", type=Path)
    add("--rate", type=_between(0.01, 100), default=1.0, help="speed of playing the bag")
    add("--use-sim-time", action="store_true", help="follow another player's /clock")
    add("--remap", **remap)
    output(add, required=False)

    add = command("play", "live", "Publish a bag with its recorded QoS, and /clock")
    add("bag", type=Path)
    add("--rate", type=_between(0.01, 100), default=1.0, help="speed of playing")
    add("--loop", action="store_true", help="start again at its end, until stopped")
    add("--exclude", type=_pattern, metavar="REGEX", help="leave out the topics that begin so")
    add("--wait-for", nargs="+", default=[], metavar="TOPIC", help="start once these are heard")

    add = command("map", "map", "Draw a map, and list what was read and what was skipped")
    add("file", type=Path)
    add("--airport", default="", help="its code, where the file holds several")
    output(add)

    add = command("simulate", "simulate", "Render a bag of a taxi, or labelled frames")
    add(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="the new bag, or the folder to add frames to",
    )
    add(
        "--map",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="the built-in airport by default",
    )
    add("--airport", default="", help="its code, where the file holds several")
    add("--seed", type=_between(0, 2**31, int), default=0)
    add(
        "--weather",
        nargs="+",
        metavar="NAME",
        help="clear, snow, water, low_sun, fog, night, worn, or one that training "
        "leaves out (dust, frost, downpour, floodlit, whiteout, old_lines, ruts, reflections, "
        "streaks, dirt): "
        "in turn for a bag, at random for frames",
    )
    add(
        "--size", type=_size, metavar="WxH", help="default: 1920x1080 for a bag, 960x540 for frames"
    )
    add(
        "--frames",
        type=_between(1, 10**6, int),
        metavar="N",
        help="write N labelled frames of each map, and no bag",
    )
    add("--seconds", type=_between(1, 3600), default=30.0, help="length of the taxi")
    add("--rate", type=_between(1, 120), default=10.0, metavar="HZ", help="frames a second")
    add("--speed", type=_between(0.5, 30), default=9.0, metavar="M_S", help="top speed")
    add("--severity", type=_between(0, 1), default=0.7, help="of a bag's weather, from 0 to 1")
    add("--gnss-offset", type=_between(0, 100), default=2.0, metavar="M")
    add("--gnss-fault", choices=("none", "jump", "outage", "drift"), default="none")
    add("--mount-error", type=_between(0, 5), default=0.0, metavar="DEG", help="against /tf_static")
    add("--map-error", type=_between(0, 10), default=0.0, metavar="M", help="of the paint's place")
    add(
        "--route",
        choices=("any", "enter", "leave"),
        default="any",
        help="cross a hold line to enter or to leave a runway",
    )
    add(
        "--calibration", type=Path, metavar="YAML", help="the camera; by default a pinhole 80° wide"
    )
    add(
        "--camera-mount",
        type=_between(-100, 100),
        nargs=6,
        metavar=("X", "Y", "Z", "ROLL", "PITCH", "YAW"),
    )
    add("--jpeg-quality", type=_between(0, 100, int), default=90, help="0 for raw images")
    add("--lidars", type=_between(0, MOST_LIDARS, int), default=0, help="on /lidar_0/points and on")
    add("--obstacles", type=_between(0, 100, int), default=0, help="on and beside the route")
    add("--body", action="store_true", help="put a cowling, a cabin or a propeller in the view")

    add = command(
        "study",
        "study",
        "Seeded taxis in all weathers: errors, bounds and alerts under each trust policy",
        *stack,
    )
    runs(add, 42)
    add("--seconds", type=_between(5, 600), default=30.0, help="length of each taxi")
    output(add)

    add = command(
        "approach",
        "study:approach",
        "Simulated vehicles obey the decision up to a hold line, in all weathers",
        *stack,
    )
    runs(add, 14)

    add = command(
        "captures", "captures", "Rank captures, and export frames to label", PerceptionParameters
    )
    add("folder", type=Path, help="of captures, or a single one")
    add("--out", type=Path, metavar="DIR", help="a new folder for frames and draft masks")
    add("--top", type=_between(1, 10**6, int), default=20, help="captures to export; default: 20")
    add("--frames", type=_between(1, 10**4, int), default=20, help="from each; default: 20")

    add = command(
        "import",
        "importing:import_frames",
        "Make a dataset of your images and labels, and check it",
    )
    add("description", type=Path, help="a YAML file: see docs/your-data.md")
    add("--out", type=Path, required=True, metavar="DIR", help="the new dataset")

    add = command(
        "import-trajectory",
        "trajectory:import_trajectory",
        "Make a bag of frames and a CSV of poses",
    )
    add("description", type=Path, help="a YAML file: see docs/your-data.md")
    add("--out", type=Path, required=True, metavar="BAG")

    add = command(
        "body", "body", "Find the vehicle's own body in a moving recording", PerceptionParameters
    )
    add("recording", type=Path, nargs="+", metavar="BAG|VIDEO|FOLDER")
    add("--remap", **remap)
    output(add)

    add = command("train", "train", "Train, export and calibrate a model bundle", Recipe)
    add("data", type=Path, help="a dataset's folder, or a YAML description to import")
    add(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="for the checkpoints, curves/ and bundle/; a stopped run resumes",
    )
    add("--recipe", default="", help="finetune, reference, lraspp or a YAML file; options win")
    add("--device", default="auto", help="cpu, cuda, xpu or mps; by default a GPU if there is one")
    add("--mix", type=Path, metavar="FRAMES", help="a few labelled frames of another kind")
    add("--teacher", type=Path, metavar="BUNDLE", help="distil this bundle")
    add("--unlabelled", type=Path, nargs="+", default=[], metavar="DIR", help="for the teacher")
    add("--best", choices=("mean", "worst-class"), default="mean", help="checkpoint to export")
    add("--note", default="", help="kept in the bundle: where the frames came from")

    add = command("export", "train", "Make an uncalibrated bundle from a training checkpoint")
    add("checkpoint", type=Path)
    add("--out", type=Path, required=True, metavar="DIR")

    add = command("heads", "train", "Train a bundle's trust heads, into a new bundle", HeadsRecipe)
    add("frames", type=Path, nargs="+", help="folders with images/ and masks/")
    add("--model", default="", help="the bundle; the shipped one by default")
    add("--mix", type=Path, metavar="FRAMES", help="a few labelled frames of another kind")
    add("--out", type=Path, required=True, metavar="DIR")

    add = command(
        "calibrate",
        "labelled",
        "Fit a bundle's probabilities, trust and bounds on labelled frames, into a new bundle",
        PerceptionParameters,
        Targets,
    )
    add("frames", type=Path, help="a folder with images/ and masks/")
    add("--out", type=Path, required=True, metavar="DIR")
    for kind, members in (("deep", "separate runs"), ("snapshot", "the same run")):
        add(
            f"--{kind}-ensemble",
            type=Path,
            nargs="+",
            metavar="BUNDLE",
            help=f"copy in these bundles, of {members}, as its other members",
        )

    add = command(
        "quantize", "labelled", "Add a calibrated int8 network, into a new bundle", Targets
    )
    add("frames", type=Path, help="a folder with images/ and masks/")
    add("--model", default="", help="a calibrated bundle; the shipped one by default")
    add("--out", type=Path, required=True, metavar="DIR")

    add = command(
        "evaluate",
        "evaluate",
        "IoU and trust on labelled frames; or one summary of an archive of bags",
        *stack,
    )
    add("frames", type=Path, metavar="FOLDER", help="with images/ and masks/, or with bags")
    add("--cluster", default="", metavar="ADDRESS", help="of a Dask scheduler, for bags")
    add("--remap", **remap)
    add(
        "--unfamiliar",
        type=Path,
        nargs="+",
        default=[],
        metavar="FRAMES",
        help="labelled frames of kinds that the model has never seen",
    )
    add(
        "--methods",
        nargs="+",
        choices=TRUST_METHODS,
        metavar="METHOD",
        help="compare the default with only these, which is faster",
    )
    output(add, required=False)

    add = command(
        "bench",
        "bench",
        "Time each stage, replay and the live nodes beside other segmenters",
        *stack,
    )
    add("--bag", type=Path, help="by default a taxi at 30 Hz is rendered, once")
    add("--peers", action=BooleanOptionalAction, default=True, help="time those too")
    add("--raw", action="store_true", help="render raw images, not JPEG")
    add(
        "--cache",
        type=Path,
        default=Path("out/bench"),
        metavar="DIR",
        help="for the rendered bag and the peers; default: %(default)s",
    )
    return root


def given(arguments: Namespace, kind: Any) -> dict[str, Any]:
    """The options on the command line that are fields of the dataclass `kind`."""
    return {
        f.name: getattr(arguments, f.name) for f in dataclasses.fields(kind) if f.name in arguments
    }


def _add_parameters(command: ArgumentParser, kind: type[Parameters]) -> None:
    group = command.add_argument_group(kind.__name__.removesuffix("Parameters").lower())
    for field in dataclasses.fields(kind):
        is_list = isinstance(field.default, tuple)
        how: dict[str, Any] = {
            "type": float if is_list else type(field.default),
            "nargs": "+" if is_list else None,
            "choices": [x for x in field.metadata["choices"] if x] or None,
        }
        group.add_argument(
            "--" + field.name.replace("_", "-"),
            **({"action": BooleanOptionalAction} if how["type"] is bool else how),
            default=SUPPRESS,
            help=field.metadata["description"]
            + (f" (default: {field.default})" if field.default else ""),
        )


def _between(low: float, high: float, kind: type = float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise ArgumentTypeError(f"must be from {low} to {high}")
        return kind(text)

    return number


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(\d+)[xX](\d+)", text)
    if not sides or not all(64 <= int(side) <= _LONGEST_SIDE for side in sides.groups()):
        raise ArgumentTypeError(f"must be like 1920x1080, with sides from 64 to {_LONGEST_SIDE}")
    return int(sides[1]), int(sides[2])


def _namespace(text: str) -> str:
    if not re.fullmatch(r"(/[A-Za-z_]\w*)*/?", "/" + text.lstrip("/"), re.ASCII):
        raise ArgumentTypeError("must be like /tug_1: letters, digits and underscores")
    return text.rstrip("/")


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise ArgumentTypeError(f"is no regular expression: {error}") from None
