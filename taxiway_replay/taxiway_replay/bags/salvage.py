"""Reads a bag's file from its start, for when its index is lost or can't be used.

Each reader gives messages until the damage, and then raises.
"""

import io
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from rosbags.interfaces import Qos, QosDurability, QosReliability
from rosbags.rosbag1.reader import Header, RecordType, decompressors, read_uint32
from rosbags.rosbag2.metadata import parse_qos
from rosbags.rosbag2.storage_mcap import DECOMPRESSORS, get_qos, read_bytes, read_string
from rosbags.typesys.msg import normalize_msgtype

_MCAP_MAGIC, _ROS1_MAGIC = b"\x89MCAP0\r\n", b"#ROSBAG V2.0\n"
_FOOTER, _SCHEMA, _CHANNEL, _MESSAGE, _CHUNK = 2, 3, 4, 5, 6


class Channel(NamedTuple):
    topic: str
    kind: str
    latched: bool
    lossy: bool = False
    is_ros1: bool = False

    @classmethod
    def offering(cls, topic: str, kind: str, offers: list[Qos]) -> "Channel":
        latched = any(offer.durability == QosDurability.TRANSIENT_LOCAL for offer in offers)
        lossy = any(offer.reliability == QosReliability.BEST_EFFORT for offer in offers)
        return cls(topic, kind, latched, lossy)


# The time of recording, the channel and the bytes.
Stored = tuple[int, Channel, bytes]


def from_mcap(path: Path) -> Iterator[Stored]:
    kinds: dict[bytes, str] = {}
    channels: dict[bytes, Channel] = {}
    with path.open("rb") as file:
        _expect(file, _MCAP_MAGIC, "an MCAP file")
        for opcode, body in _mcap_records(file):
            key = body.read(2)
            if opcode == _SCHEMA:
                kinds[key] = read_string(body)
            elif opcode == _CHANNEL:
                kind, topic = kinds.get(body.read(2), ""), read_string(body)
                if read_string(body) == "ros1":
                    channels[key] = Channel(topic, normalize_msgtype(kind), False, is_ros1=True)
                else:
                    channels[key] = Channel.offering(topic, kind, get_qos(read_bytes(body)))
            elif opcode == _MESSAGE:
                _, time_ns, _ = struct.unpack("<IQQ", body.read(20))
                yield time_ns, channels[key], body.read()
            elif opcode == _FOOTER:
                return
    raise EOFError


def _mcap_records(stream: BinaryIO) -> Iterator[tuple[int, BinaryIO]]:
    """With those of a chunk in its place, even of a chunk that is cut off."""
    end = _size(stream)
    while stream.tell() < end:
        opcode, size = struct.unpack("<BQ", stream.read(9))
        body = io.BytesIO(stream.read(min(size, end - stream.tell())))
        if opcode == _CHUNK:
            body.seek(28)
            expand = DECOMPRESSORS[read_string(body)]
            yield from _mcap_records(io.BytesIO(expand(body.read()[8:], 0)))
        elif opcode == 0 or _size(body) < size:  # a power cut can leave zeros
            raise EOFError
        else:
            yield opcode, body


def from_ros1(path: Path) -> Iterator[Stored]:
    channels: dict[int, Channel] = {}
    is_indexed = False
    with path.open("rb") as file:
        _expect(file, _ROS1_MAGIC, "a ROS 1 bag")
        for header, body in _ros1_records(file):
            opcode = header.get_uint8("op")
            is_indexed |= opcode == RecordType.CHUNK_INFO
            if opcode == RecordType.CONNECTION:
                about = Header.read(io.BytesIO(struct.pack("<I", len(body)) + body))
                topic, kind = header.get_string("topic"), about.get_string("type")
                channels[header.get_uint32("conn")] = Channel(
                    topic, normalize_msgtype(kind), about.get("latching") == b"1", is_ros1=True
                )
            elif opcode == RecordType.MSGDATA:
                yield header.get_time("time"), channels[header.get_uint32("conn")], body
    if not is_indexed:
        raise EOFError


def _ros1_records(stream: BinaryIO) -> Iterator[tuple[Header, bytes]]:
    """The chunk that was being written has a size of 0, and its records follow it."""
    end = _size(stream)
    while stream.tell() < end:
        header, size = Header.read(stream), read_uint32(stream)
        body = stream.read(min(size, end - stream.tell()))
        if header.get_uint8("op") == RecordType.CHUNK:
            expand = decompressors[header.get_string("compression")]
            yield from _ros1_records(io.BytesIO(expand(body)))
        elif len(body) < size:
            raise EOFError
        else:
            yield header, body


def from_sqlite(path: Path) -> Iterator[Stored]:
    # Only a connection that is not immutable reads a write-ahead log.
    how = "mode=ro" if has_log(path) else "immutable=1"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True)) as database:
        database.row_factory = sqlite3.Row
        # Otherwise a file that is shorter than its header says is refused whole.
        database.execute("PRAGMA writable_schema = ON")
        channels = {
            row["id"]: Channel.offering(
                row["name"], row["type"], parse_qos(row.get("offered_qos_profiles") or "")
            )
            for row in map(dict, database.execute("SELECT * FROM topics"))
        }
        # In order of writing, since the index of times may be in the part that is lost.
        query = "SELECT timestamp, topic_id, data FROM messages ORDER BY id"
        for time_ns, topic, data in database.execute(query):
            yield int(time_ns), channels[topic], bytes(data)


def has_log(database: Path) -> bool:
    """Whether a recorder that died has left its last messages in a file beside it."""
    with suppress(OSError):
        return Path(f"{database}-wal").stat().st_size > 0
    return False


def _expect(file: BinaryIO, magic: bytes, what: str) -> None:
    if file.read(len(magic)) != magic:
        raise ValueError(f"it is empty, or not {what}")


def _size(stream: BinaryIO) -> int:
    place, size = stream.tell(), stream.seek(0, io.SEEK_END)
    stream.seek(place)
    return size
