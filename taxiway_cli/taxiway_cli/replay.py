"""`taxiway replay`."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from taxiway_cli.output import claim, warn
from taxiway_cli.settings import remaps, settings
from taxiway_core.bags import new_bag
from taxiway_core.errors import InputError
from taxiway_core.files import together
from taxiway_core.stamps import NS_PER_S
from taxiway_filter.localization import Localization
from taxiway_perception.perception import Perception
from taxiway_replay import replay as offline
from taxiway_replay.bags.bag import Bag, open_bag
from taxiway_replay.chain import Chain
from taxiway_replay.output_bag import OutputBag
from taxiway_replay.report import REPORT, RESULTS, write_results
from taxiway_replay.run import Run
from taxiway_replay.scoring import Series
from taxiway_replay.video import video

_BAG, _VIDEO = "outputs", "annotated.mp4"


def replay(arguments: Namespace) -> None:
    perception, localization, rules = settings(arguments)
    with open_bag(arguments.bag, remaps(arguments)) as bag:
        core = Perception(perception)
        chain = Chain(bag.path.resolve().name, Localization(localization), rules)
        claim(arguments, *RESULTS, *[_BAG] * arguments.mcap, *[_VIDEO] * arguments.video)
        conclude(partial(_replay_into, arguments, bag, core, chain), arguments.out)


def _replay_into(
    arguments: Namespace, bag: Bag, perception: Perception, chain: Chain, folder: Path
) -> Run:
    on_input: list[offline.OnInput] = []
    on_frame: list[offline.OnFrame] = []
    with ExitStack() as files:
        if arguments.mcap:
            outputs = OutputBag(files.enter_context(new_bag(folder / _BAG, compressed=True)), chain)
            on_input, on_frame = [outputs.on_input], [outputs.on_frame]
        if arguments.video:
            rate_hz = (
                bag.topics[bag.image_topic()].count * NS_PER_S / (bag.end_ns - bag.start_ns + 1)
            )
            on_frame.append(files.enter_context(video(folder / _VIDEO, rate_hz)).on_frame)
        return offline.replay(bag, perception, chain, on_input, on_frame)


def conclude(make_run: Callable[[Path], Run], out: Path) -> None:
    """Writes and sums up a run, which may write more into the folder that it is given.

    With a map, it fails unless some frame was matched to it.
    """
    with together(out) as folder:
        run = make_run(folder)
        write_results(run, folder)
    series = Series.of(run)
    if run.parameters.map and not run.fused:
        cause = "; ".join(run.notes) or "no paint was both trusted and on the map"
        raise InputError(f"no frame was fused: {cause} (see {out / REPORT})")
    for note in run.notes:
        warn(note)
    used = "fused" if run.airport else "with a lane"
    summary = f"{len(run.frames)} frames, {run.useful} {used}, mean trust {series.trust.mean():.2f}"
    if accuracy := series.accuracy():
        summary += (
            "; p95 error {lateral_p95_m:.3f} m lateral, {longitudinal_p95_m:.2f} m longitudinal, "
            "{heading_p95_deg:.2f}° heading; RMS {position_rmse_m:.3f} m; "
            "{inside_bounds:.1%} inside bounds"
        ).format(**accuracy)
    print(summary)
    for capture in run.captures:
        print(f"captured {capture}")
    print(out / REPORT)
