"""`taxiway doctor`."""

import sys
from argparse import Namespace
from collections import Counter
from functools import partial
from itertools import takewhile
from pathlib import Path

from taxiway_cli.output import claim
from taxiway_cli.settings import remaps, settings
from taxiway_core.files import write_bytes
from taxiway_core.stamps import NS_PER_S
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.doctor.check import SUBJECTS, Level, warn
from taxiway_replay.doctor.examination import Examination

_PICTURE = "map_over_frame.jpg"
_BAG_S, _LIVE_S = 60.0, 15.0


def doctor(arguments: Namespace) -> None:
    examination = Examination(*settings(arguments))
    if arguments.out is None:
        arguments.out, arguments.force = Path("out/doctor"), True
    claim(arguments, _PICTURE)
    (_examine_bag if arguments.bag else _examine_system)(examination, arguments)
    checks = sorted(examination.checks, key=lambda check: SUBJECTS.index(check.subject))
    for check in checks:
        print(f"{check.level:<6}{check.subject:<13}{check.found}")
        if check.advice:
            print(f"{'':<19}-> {check.advice}")
    counts = Counter(check.level for check in checks)
    print(f"\n{counts[Level.FAIL]} failed, {counts[Level.WARN]} to look at, {counts[Level.OK]} ok")
    if jpeg := examination.picture.jpeg():
        write_bytes(arguments.out / _PICTURE, jpeg)
        print(arguments.out / _PICTURE)
    if counts[Level.FAIL]:
        sys.exit(1)


def _examine_bag(examination: Examination, arguments: Namespace) -> None:
    with open_bag(arguments.bag, remaps(arguments)) as bag:
        end_ns = bag.start_ns + (arguments.seconds or _BAG_S) * NS_PER_S
        examination.examine(
            bag, lambda wanted: takewhile(lambda x: x.time_ns <= end_ns, bag.records(wanted))
        )
        if bag.damage:
            advice = "`taxiway replay` and `play` read it as far as it goes"
            examination.checks.append(warn("topics", bag.damage, advice))


def _examine_system(examination: Examination, arguments: Namespace) -> None:
    from taxiway_cli.stack_node import naming, ros_node
    from taxiway_replay.doctor.node import System

    seconds = arguments.seconds or _LIVE_S
    print(f"Listening for {seconds:.0f} s.\n", flush=True)
    with ros_node("taxiway_doctor", naming(arguments.namespace, {})) as node:
        system = System(node, remaps(arguments))
        examination.examine(system, partial(system.records, seconds=seconds))
        examination.checks[:0] = system.checks()
