"""Which recording a frame belongs to, by its name."""

import os
import re

from taxiway_core.errors import InputError


def part_of(name: str, pattern: str, key: str) -> str:
    """The first group of the pattern in an image's path, or all that it matches."""
    if pattern == "folder":
        return os.path.dirname(name)
    found = re.search(pattern, name)
    if not found:
        raise InputError(f"`{key}` finds nothing in {name}")
    return found[1 if found.groups() else 0] or ""


def recording_of(name: str, pattern: str) -> str:
    """By default, the path without the frame's number at its end."""
    if pattern == "frame":
        return name
    if pattern:
        return part_of(name, pattern, "recording")
    stem = os.path.splitext(name)[0]
    return re.sub(r"\d+(\D*)$", r"*\1", stem) if re.search(r"\d[^/]*$", stem) else stem
