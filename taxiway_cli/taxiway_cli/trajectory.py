"""`taxiway import-trajectory`."""

from argparse import Namespace

from taxiway_cli.output import print_table, warn
from taxiway_core.bags import write_bag
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.trajectory.description import read_description
from taxiway_replay.trajectory.records import records


def import_trajectory(arguments: Namespace) -> None:
    description = read_description(arguments.description)
    write_bag(records(description), arguments.out)
    with open_bag(arguments.out) as bag:
        counts = sorted((name, topic.count) for name, topic in bag.topics.items())
        seconds = round((bag.end_ns - bag.start_ns) / 1e9, 2)
        print_table([("topic", "messages"), *counts, ("seconds", seconds)])
    settings = description.settings
    if not (settings.camera_mount and (description.calibration or settings.field_of_view_deg)):
        warn(
            "for a pose, give camera_mount, and calibration or field_of_view_deg: here or to replay"
        )
    print(arguments.out)
