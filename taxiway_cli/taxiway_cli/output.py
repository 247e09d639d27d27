"""What the commands print, and their care for what is already in an output folder."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from taxiway_core.errors import InputError


def claim(arguments: Namespace, *names: str) -> None:
    """Refuses, before any work, to replace results unasked."""
    for name in names:
        if (arguments.out / name).exists() and not arguments.force:
            raise InputError(f"{arguments.out / name} exists: choose another --out, or add --force")
    arguments.out.mkdir(parents=True, exist_ok=True)


def refuse_existing(bundle: Path) -> None:
    if bundle.exists():
        raise InputError(f"{bundle} exists, and is never overwritten: choose another --out")


def warn(text: str) -> None:
    print(f"warning: {text}", file=sys.stderr)


def print_table(rows: Sequence[Sequence[object]]) -> None:
    cells = [["-" if cell != cell else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for first, *others in cells:
        print("  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]).rstrip())
