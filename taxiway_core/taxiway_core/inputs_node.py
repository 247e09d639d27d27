"""Subscriptions that match their publisher."""

import importlib
from collections.abc import Callable
from typing import Any

from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from taxiway_core import topics


def message_type(name: str) -> Any:
    """The class for a name such as `sensor_msgs/msg/Image`."""
    module, _, kind = name.replace("/", ".").rpartition(".")
    return getattr(importlib.import_module(module), kind)


def new_message(name: str) -> Any:
    return message_type(name)()


def qos(depth: int, reliable: bool, latched: bool) -> QoSProfile:
    return QoSProfile(
        depth=depth,
        reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
        durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
    )


def subscribe(
    node: Node,
    kind: Any,
    topic: str,
    callback: Callable[..., None],
    depth: int,
    reliable: bool = True,
    latched: bool = False,
    raw: bool = False,
) -> Any:
    quiet = SubscriptionEventCallbacks(use_default_callbacks=False)
    wanted = qos(depth, reliable, latched)
    return node.create_subscription(kind, topic, callback, wanted, event_callbacks=quiet, raw=raw)


def on_offer(node: Node, topic: str, kind: str) -> tuple[bool, bool] | None:
    """Whether all its publishers are reliable, and latched too. None if it has none."""
    publishers = node.get_publishers_info_by_topic(topic)
    offers = [each.qos_profile for each in publishers if each.topic_type == kind]
    reliable = all(offer.reliability == ReliabilityPolicy.RELIABLE for offer in offers)
    latched = all(offer.durability == DurabilityPolicy.TRANSIENT_LOCAL for offer in offers)
    return (reliable, reliable and latched) if offers else None


class Input:
    """Listens to the first of `choices` that anyone publishes, with the QoS that is on offer.

    A best-effort subscriber loses nearly every large image of a reliable camera, and a reliable
    one hears nothing from a best-effort camera, so no fixed QoS would do.
    """

    def __init__(
        self, node: Node, choices: dict[str, str], callback: Callable[..., None], depth: int
    ) -> None:
        self._node, self._callback, self._depth = node, callback, depth
        self._choices = {node.resolve_topic_name(topic): kind for topic, kind in choices.items()}
        self._subscription: Any = None
        self._current: object = None

    def follow(self) -> None:
        for topic, kind in self._choices.items():
            if offer := on_offer(self._node, topic, kind):
                if self._current != (topic, offer):
                    if self._subscription:
                        self._node.destroy_subscription(self._subscription)
                    self._current = topic, offer
                    self._subscription = subscribe(
                        self._node, message_type(kind), topic, self._callback, self._depth, *offer
                    )
                return

    def advice(self) -> str:
        """If it has never had a publisher, the topics that it could be remapped to."""
        if self._current:
            return ""
        others = sorted(
            topic
            for topic, kinds in self._node.get_topic_names_and_types()
            if set(kinds) & set(self._choices.values())
            and not topics.NEVER_INPUTS.search(topic)
            and self._node.count_publishers(topic)
        )
        wanted = next(iter(self._choices))
        return f"remap {wanted} to one of {', '.join(others)}" if others else ""
