"""`taxiway captures`."""

from argparse import Namespace

from tqdm import tqdm

from taxiway_cli.output import print_table, refuse_existing, warn
from taxiway_cli.settings import settings
from taxiway_core.errors import InputError
from taxiway_supervisor.capture.store import MANIFEST, read_capture


def captures(arguments: Namespace) -> None:
    found = {}
    for manifest in sorted(arguments.folder.glob(f"**/{MANIFEST}")):
        try:
            found[manifest.parent] = read_capture(manifest.parent)
        except InputError as error:
            warn(str(error))
    if not found:
        raise InputError(f"{arguments.folder} holds no captures")
    ranked = sorted(found, key=lambda folder: -found[folder].doubt)
    rows = [
        (
            path.resolve().name,
            f"{x.doubt:.2f}",
            f"{x.trust:.2f}",
            f"{x.epistemic:.2f}",
            x.mode,
            x.reason,
        )
        for path in ranked
        for x in [found[path]]
    ]
    print_table([("capture", "doubt", "trust", "epistemic", "mode", "reason"), *rows])
    if arguments.out:
        # Only an export needs the network.
        from taxiway_perception.perception import Perception
        from taxiway_replay.labelling.export import export

        refuse_existing(arguments.out)
        chosen = tqdm(ranked[: arguments.top], "exporting", unit="capture", disable=None)
        count = export(chosen, Perception(settings(arguments)[0]), arguments.frames, arguments.out)
        print(f"{count} frames with draft masks\n{arguments.out}")
