"""The files of a bag, each read by its index where that works, and else as far as it goes."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import zstandard
from rosbags import rosbag1, rosbag2
from rosbags.interfaces import Connection, ConnectionExtRosbag1

from taxiway_core.documents import document
from taxiway_core.errors import InputError
from taxiway_replay.bags import salvage
from taxiway_replay.bags.salvage import Channel, Stored

METADATA = "metadata.yaml"
_SALVAGERS = {
    ".mcap": salvage.from_mcap,
    ".db3": salvage.from_sqlite,
    ".bag": salvage.from_ros1,
    ".active": salvage.from_ros1,
}
SUFFIXES = ".mcap", ".db3", ".bag", ".bag.active", ".mcap.zstd", ".db3.zstd"


def files_of(path: Path) -> tuple[list[Path], list[str]]:
    """Those that are there, and the names of any more that its metadata lists."""
    if not path.exists():
        raise InputError(f"{path}: no such bag")
    if path.name.endswith(SUFFIXES) and not path.is_dir():
        return [path], []
    folder = path.parent if path.name == METADATA else path
    if not folder.is_dir():
        raise InputError(f"{path} can't be read as a bag: it is no {' or '.join(SUFFIXES)} file")
    there = {x.name for x in folder.iterdir() if x.name.endswith(SUFFIXES) and x.name[0] != "."}
    listed: set[str] = set()
    # A recorder writes it last, so it is often missing or empty. The files say all that it does.
    with suppress(OSError, InputError, KeyError, TypeError), document(folder / METADATA) as saved:
        listed = {Path(x).name for x in saved["rosbag2_bagfile_information"]["relative_file_paths"]}
    if not there:
        raise InputError(f"{path} is not a bag: it has no {' or '.join(SUFFIXES[:3])} file")
    if not listed & there:  # the files were renamed
        return [folder / name for name in sorted(there)], []
    return [folder / name for name in sorted(listed & there)], sorted(listed - there)


class Storage:
    """One file. `damage` says why it ends early; with an index, only once it has been read."""

    def __init__(self, path: Path, resources: ExitStack) -> None:
        self._name, self.damage = path.name, ""
        self.counts: Counter[Channel] = Counter()
        self.start_ns, self.end_ns = 2**63, 0
        self._path = _expanded(path, resources) if path.suffix == ".zstd" else path
        self._reader = _indexed(self._path)
        if self._reader:
            resources.enter_context(closing(self._reader))
            self.start_ns, self.end_ns = self._reader.start_time, self._reader.end_time
            for connection in self._reader.connections:
                self.counts[_channel(connection)] += connection.msgcount
            return
        for time_ns, channel, _ in self._until_damage(_SALVAGERS[self._path.suffix](self._path)):
            self.counts[channel] += 1
            self.start_ns, self.end_ns = min(self.start_ns, time_ns), max(self.end_ns, time_ns)

    def read(self, wanted: Collection[Channel]) -> Iterator[Stored]:
        if not self._reader:
            stored = self._until_damage(_SALVAGERS[self._path.suffix](self._path))
            return (each for each in stored if each[1] in wanted)
        chosen = [each for each in self._reader.connections if _channel(each) in wanted]
        channels = {connection.id: _channel(connection) for connection in chosen}
        found = self._reader.messages(chosen) if chosen else ()
        return self._until_damage((time_ns, channels[x.id], data) for x, time_ns, data in found)

    def _until_damage(self, stored: Iterator[Stored]) -> Iterator[Stored]:
        last_ns = None
        try:
            for last_ns, channel, data in stored:
                yield last_ns, channel, data
        except Exception as error:  # each format and each codec raises its own kinds
            if last_ns is None:
                cause = " ".join(str(error).split()) or "it is cut off"
                self.damage = f"{self._name} has no message that can be read: {cause}"
            else:
                seconds = (last_ns - self.start_ns) / 1e9
                self.damage = f"{self._name} is cut off or damaged {seconds:.1f} s after its start"


def _indexed(path: Path) -> Any:
    if salvage.has_log(path):
        return None
    try:
        reader = (rosbag1 if path.suffix == ".bag" else rosbag2).Reader(path)
        reader.open()
    except Exception:
        return None
    return reader


def _channel(connection: Connection) -> Channel:
    topic, kind, more = connection.topic, connection.msgtype, connection.ext
    if isinstance(more, ConnectionExtRosbag1):
        return Channel(topic, kind, bool(more.latching), is_ros1=True)
    return Channel.offering(topic, kind, more.offered_qos_profiles)


def _expanded(path: Path, resources: ExitStack) -> Path:
    """A copy in a temporary folder. Of a damaged file, the copy is cut off there."""
    copy = Path(resources.enter_context(tempfile.TemporaryDirectory()), path.stem)
    with suppress(zstandard.ZstdError), zstandard.open(path) as source, copy.open("wb") as target:
        shutil.copyfileobj(source, target)
    return copy
