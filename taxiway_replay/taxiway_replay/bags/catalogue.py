"""Which of the topics of a bag, or of a live system, are our inputs."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_core.topics import CLOUD_TYPE, IMAGE_TYPES, absolute


@dataclass(frozen=True)
class Topic:
    kind: str
    latched: bool
    lossy: bool
    count: int = 0


class Catalogue:
    """`remaps` gives the topic for a default name. Relative names are in `namespace`."""

    def __init__(
        self, name: str, known: dict[str, Topic], remaps: dict[str, str], namespace: str = ""
    ) -> None:
        self.name, self.topics, self._namespace = name, known, namespace.strip("/")
        self._remaps = {self.resolved(x): self.resolved(topic) for x, topic in remaps.items()}
        for default, topic in self._remaps.items():
            if topic not in known and f"{topic}/compressed" in known:
                self._remaps[default] += "/compressed"

    @property
    def _listed(self) -> str:
        return ", ".join(sorted(self.topics)) or "none"

    def resolved(self, name: str) -> str:
        return name if name.startswith("/") else absolute(f"{self._namespace}/{name}")

    def is_heard_as(self, default: str, topic: str) -> bool:
        """Whether the live nodes, which guess nothing, would find that input there."""
        heard = [self.resolved(default), *self._remaps.values()]
        if default == topics.CAMERA_INFO:
            heard += map(topics.camera_info_beside, self._remaps.values())
        return topic in heard or topics.raw_of(topic) in heard

    def of_kind(self, *kinds: str) -> list[str]:
        return sorted(name for name, topic in self.topics.items() if topic.kind in kinds)

    def image_topic(self) -> str:
        topic = self._choose((topics.IMAGE, topics.COMPRESSED_IMAGE), IMAGE_TYPES)
        if topic is None:
            raise InputError(
                f"{self.name} has no Image or CompressedImage topic: it has {self._listed}"
            )
        return topic

    def sensor_topic(self, default: str) -> str | None:
        """For one of `SENSOR_TYPES`. The camera's own CameraInfo wins over the default name."""
        names = [default]
        with suppress(InputError):
            camera = self.image_topic()
            if default == topics.CAMERA_INFO:
                names.insert(0, topics.camera_info_beside(camera))
            if absolute(topics.IMAGE) in camera:
                names.append(camera.partition(absolute(topics.IMAGE))[0] + absolute(default))
        # Another topic of /initialpose's type is most likely some other localizer's output.
        return self._choose(names, (topics.SENSOR_TYPES[default],), default != topics.INITIAL_POSE)

    def truth_topic(self) -> str | None:
        return self._choose((topics.GROUND_TRUTH,), ("nav_msgs/msg/Odometry",), guess=False)

    def cloud_topics(self) -> list[str]:
        return self.of_kind(CLOUD_TYPE)

    def cloud_topic(self, name: str) -> str:
        topic = self._remaps.get(self.resolved(name), self.resolved(name))
        if topic not in self.cloud_topics():
            there = ", ".join(self.cloud_topics()) or "none"
            raise InputError(f"{self.name} has no PointCloud2 on {topic}: it has {there}")
        return topic

    def remaps_for_nodes(self, sensors: Iterable[str], lidars: Iterable[str]) -> dict[str, str]:
        """The topic for each default name that there is one for."""
        image = self.image_topic()
        is_raw = self.topics[image].kind == IMAGE_TYPES[0]
        return {
            topics.IMAGE if is_raw else topics.COMPRESSED_IMAGE: image,
            **{name: topic for name in sensors if (topic := self.sensor_topic(name))},
            **{name: self.cloud_topic(name) for name in lidars},
        }

    def _choose(
        self, defaults: Sequence[str], kinds: tuple[str, ...], guess: bool = True
    ) -> str | None:
        """A remap, else a default name, else the only topic of the type."""
        names = [*map(self.resolved, defaults)]
        remapped = [self._remaps[name] for name in names if name in self._remaps]
        for topic in remapped or names:
            if topic in self.of_kind(*kinds):
                return topic
            if topic in self.topics:
                kind = self.topics[topic].kind
                raise InputError(f"{self.name}: {topic} is a {kind}, not a {kinds[0]}")
        if remapped and guess:
            raise InputError(f"{self.name} has no topic {remapped[0]}: it has {self._listed}")
        choices = [x for x in self.of_kind(*kinds) if guess and not topics.NEVER_INPUTS.search(x)]
        # A camera's raw and compressed topics are one choice.
        choices = [x for x in choices if x == (raw := topics.raw_of(x)) or raw not in choices]
        if len(choices) > 1:
            default = absolute(next(name for name in defaults if name in topics.INPUTS))
            raise InputError(
                f"{self.name} has several topics for {default}: "
                f"add --remap {default}:=TOPIC with one of {', '.join(choices)}"
            )
        return choices[0] if choices else None
