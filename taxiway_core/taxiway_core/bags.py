"""Writes messages as an MCAP bag that `ros2 bag play` takes."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rosbags.interfaces import (
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.files import whole

TYPES = get_typestore(Stores.ROS2_JAZZY)
# A stamp, a topic and a message.
Record = tuple[int, str, Any]
# A stamp, a topic, a type and the message's CDR bytes.
RawRecord = tuple[int, str, str, bytes | memoryview]


def write_bag(records: Iterable[Record], path: Path) -> None:
    raw = (
        (stamp_ns, topic, message.__msgtype__, TYPES.serialize_cdr(message, message.__msgtype__))
        for stamp_ns, topic, message in records
    )
    write_raw_bag(raw, path)


def write_raw_bag(records: Iterable[RawRecord], path: Path) -> None:
    if path.exists():
        raise InputError(f"{path} exists, and a bag is never overwritten")
    with (
        whole(path) as partial,
        Writer(partial, version=8, storage_plugin=StoragePlugin.MCAP) as writer,
    ):
        connections = {}
        for stamp_ns, topic, kind, data in records:
            if topic not in connections:
                connections[topic] = writer.add_connection(
                    "/" + topic.lstrip("/"),
                    kind,
                    typestore=TYPES,
                    offered_qos_profiles=[_qos(topic)],
                )
            writer.write(connections[topic], stamp_ns, data)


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
