"""`taxiway run` and `taxiway play`."""

from argparse import Namespace

from taxiway_cli.output import claim, warn
from taxiway_cli.settings import remaps, settings, uses_sim_time
from taxiway_cli.stack_node import Stack, ros_node
from taxiway_core.errors import InputError
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.player_node import Player


def run(arguments: Namespace) -> None:
    stack = Stack(*settings(arguments), remaps(arguments), arguments.namespace)
    if arguments.out is None:
        stack.run(arguments.bag, arguments.rate, sim_time=uses_sim_time(arguments))
        return
    if arguments.bag is None:
        raise InputError("--out reports on a bag: add --bag")
    # Only a report needs matplotlib and the filter in this process.
    from taxiway_cli.replay import conclude
    from taxiway_replay.report import RESULTS

    claim(arguments, *RESULTS)
    conclude(lambda _: stack.record(arguments.bag, arguments.rate), arguments.out)


def play(arguments: Namespace) -> None:
    with open_bag(arguments.bag) as bag, ros_node("taxiway_player") as node:
        player = Player(node, bag, arguments.exclude)
        player.wait_for(arguments.wait_for)
        player.play(arguments.rate)
        if bag.damage:
            warn(f"the bag was played as far as it goes: {bag.damage}")
        while arguments.loop:
            player.play(arguments.rate)
