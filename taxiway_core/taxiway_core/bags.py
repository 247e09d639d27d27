"""Writes messages as an MCAP bag that `ros2 bag play` takes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rosbags.interfaces import (
    Connection,
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.files import whole

TYPES = get_typestore(Stores.ROS2_JAZZY)
# A stamp, a topic and a message.
Record = tuple[int, str, Any]
# A stamp, a topic, a type and the message's CDR bytes.
RawRecord = tuple[int, str, str, bytes | memoryview]


class BagWriter:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._connections: dict[str, Connection] = {}

    def write(self, stamp_ns: int, topic: str, kind: str, data: bytes | memoryview) -> None:
        if topic not in self._connections:
            self._connections[topic] = self._writer.add_connection(
                topics.absolute(topic), kind, typestore=TYPES, offered_qos_profiles=[_qos(topic)]
            )
        self._writer.write(self._connections[topic], stamp_ns, data)

    def write_message(self, stamp_ns: int, topic: str, message: Any) -> None:
        kind = message.__msgtype__
        self.write(stamp_ns, topic, kind, TYPES.serialize_cdr(message, kind))


@contextmanager
def new_bag(path: Path, compressed: bool = False) -> Iterator[BagWriter]:
    """Compression is MCAP's own, which every reader of it takes."""
    if path.exists():
        raise InputError(f"{path} exists, and a bag is never overwritten")
    with whole(path) as partial:
        writer = Writer(partial, version=8, storage_plugin=StoragePlugin.MCAP)
        if compressed:
            writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
        with writer:
            yield BagWriter(writer)


def write_bag(records: Iterable[Record], path: Path) -> None:
    with new_bag(path) as writer:
        for record in records:
            writer.write_message(*record)


def write_raw_bag(records: Iterable[RawRecord], path: Path) -> None:
    with new_bag(path) as writer:
        for record in records:
            writer.write(*record)


def _qos(topic: str) -> Qos:
    """Without a recorded QoS, a player sends /tf_static volatile, and tf never hears it."""
    durability = (
        QosDurability.TRANSIENT_LOCAL if topic == topics.TF_STATIC else QosDurability.VOLATILE
    )
    never = QosTime(9223372036, 854775807)
    return Qos(
        QosHistory.KEEP_LAST,
        10,
        QosReliability.RELIABLE,
        durability,
        never,
        never,
        QosLiveliness.AUTOMATIC,
        never,
        False,
    )
