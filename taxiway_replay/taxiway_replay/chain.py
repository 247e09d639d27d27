"""The filter and the supervisor, joined as the nodes are, on a recording's own time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from taxiway_core import topics
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.estimate import Outcome
from taxiway_filter.localization import Localization
from taxiway_perception.trust import Trust
from taxiway_replay.run import Frame, Run
from taxiway_supervisor.decision import Decision
from taxiway_supervisor.lidar.lidar import Lidar
from taxiway_supervisor.parameters import SupervisorParameters
from taxiway_supervisor.supervisor import Supervisor
from taxiway_supervisor.teleoperation import Request

_NO_PATH = np.empty((0, 2))
_TICK_NS, _MOST_TICKS = NS_PER_S // 20, 200


class Chain:
    """`inputs` takes the messages of each topic but the camera's, by its default name.

    `listeners` hear each decision with its time, and the requests to send with it. `problem` is
    the last that the filter had.
    """

    def __init__(self, name: str, localization: Localization, rules: SupervisorParameters) -> None:
        self.localization, self.supervisor = localization, Supervisor(rules)
        self.run = Run(name, localization.airport, localization.parameters)
        self.listeners: list[Callable[[int, Decision, list[Request]], None]] = []
        self.problem = ""
        self.now_ns = self._decided_ns = self._stamp_ahead_ns = 0
        self._lidar = Lidar(rules)
        self.inputs: dict[str, Callable[[Any], None]] = localization.inputs | {
            topics.TF_STATIC: self._on_transforms,
            topics.GROUND_TRUTH: self.run.add_truth,
            **{topic: partial(self._on_cloud, topic) for topic in rules.lidars},
        }

    def advance(self, time_ns: int) -> None:
        """To a message's time of recording, with the decisions that silence would have led to."""
        if self.run.frames:
            for tick_ns in range(self._decided_ns + _TICK_NS, time_ns, _TICK_NS)[:_MOST_TICKS]:
                self._decide(tick_ns)
        self.now_ns = max(self.now_ns, time_ns)
        self._decided_ns = max(self._decided_ns, self.now_ns - _TICK_NS)

    def on_frame(self, message: Any, masks: np.ndarray | None, trust: Trust | None) -> Frame:
        """Both are None for an unreadable frame."""
        overall, floor = (trust.overall, trust.floor) if trust else (0.0, 0.0)
        said = (trust.epistemic, trust.reason, trust.grid) if trust else (1.0, "unreadable", None)
        self.supervisor.on_trust(self.now_ns, overall, *said)
        estimate = self.localization.on_frame(message, masks, overall, floor)
        self.supervisor.on_estimate(self.now_ns, stamp_ns(message), estimate)
        self.run.airport = self.localization.airport
        self.problem = self.localization.problem or self.problem
        ahead_ns = stamp_ns(message) - self.now_ns
        is_in_time = estimate.outcome is not Outcome.BAD_STAMP
        is_new_clock = abs(ahead_ns - self._stamp_ahead_ns) > NS_PER_S
        if is_in_time and (is_new_clock or not self.run.frames):
            self._stamp_ahead_ns = ahead_ns
        frame = Frame(stamp_ns(message), overall, estimate, self._decide(self.now_ns))
        # A run keeps every frame, and no report draws the paths.
        lane, outlook = estimate.lane, estimate.outlook
        light = replace(
            estimate,
            lane=lane and replace(lane, path_m=None),
            outlook=outlook and replace(outlook, path_m=_NO_PATH),
        )
        self.run.frames.append(replace(frame, estimate=light))
        return frame

    def _decide(self, now_ns: int) -> Decision:
        self._decided_ns, decision = now_ns, self.supervisor.decide(now_ns)
        self.run.add_decision(now_ns + self._stamp_ahead_ns, decision)
        requests = self.supervisor.requests.update(now_ns, decision.findings)
        for request in requests:
            self.run.requests.setdefault(request.id, (now_ns + self._stamp_ahead_ns, request))
        for hear in self.listeners:
            hear(now_ns, decision, requests)
        return decision

    def _on_transforms(self, message: Any) -> None:
        self.localization.rig.transforms.add(message)
        self._lidar.transforms.add(message)

    def _on_cloud(self, topic: str, cloud: Any) -> None:
        if outlook := self.supervisor.estimate.outlook:
            found = self._lidar.add(topic, cloud, outlook, self.supervisor.stamp_ns)
            self.supervisor.on_cloud(self.now_ns, topic, found)
