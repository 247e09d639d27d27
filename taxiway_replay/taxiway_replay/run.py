"""The record of a run, whether it was replayed or came from the live nodes."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.airport import Airport
from taxiway_filter.estimate import Estimate, Outcome
from taxiway_filter.parameters import FilterParameters
from taxiway_filter.rigid import planar_pose
from taxiway_replay.disagreement import Disagreement
from taxiway_supervisor.decision import Decision
from taxiway_supervisor.teleoperation import Request

_SHOWN, _APART_NS = 4, 2 * NS_PER_S


@dataclass(frozen=True)
class Frame:
    stamp_ns: int
    trust: float
    estimate: Estimate
    decision: Decision | None = None

    @property
    def is_in_time(self) -> bool:
        return self.estimate.outcome is not Outcome.BAD_STAMP


class Extremes:
    """The frames with the highest scores, no two close in time. A key is a frame's stamp."""

    def __init__(self) -> None:
        self._best: dict[int, tuple[float, int, Any]] = {}

    def offer(self, score: float, key: int, picture: Any) -> None:
        near = [other for other in self._best if abs(other - key) < _APART_NS]
        if all(self._best[other][0] < score for other in near):
            for other in near:
                del self._best[other]
            self._best[key] = score, key, picture
            self._best = {entry[1]: entry for entry in self.entries()}

    def entries(self) -> list[tuple[float, int, Any]]:
        """Score, key and picture, the highest first."""
        return heapq.nlargest(_SHOWN, self._best.values(), key=lambda entry: entry[:2])


@dataclass
class Run:
    """Pictures are drawn only if they are still among the extremes at the end.

    `disagreements` is None where paint and map were not compared. `timeline` has each
    decision whose mode or causes are new, and `requests` each request by its id, with stamps.
    """

    name: str
    airport: Airport | None
    parameters: FilterParameters
    frames: list[Frame] = field(default_factory=list)
    truth: list[tuple[int, float, float, float]] = field(default_factory=list)
    disagreements: list[Disagreement] | None = None
    timeline: list[tuple[int, Decision]] = field(default_factory=list)
    requests: dict[int, tuple[int, Request]] = field(default_factory=dict)
    captures: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    most_trusted: Extremes = field(default_factory=Extremes)
    least_trusted: Extremes = field(default_factory=Extremes)

    @property
    def start_ns(self) -> int:
        return next((frame for frame in self.frames if frame.is_in_time), self.frames[0]).stamp_ns

    @property
    def fused(self) -> int:
        return sum(frame.estimate.outcome is Outcome.FUSED for frame in self.frames)

    @property
    def useful(self) -> int:
        """The frames that were matched to the map, or without one gave a lane."""
        lanes = sum(frame.estimate.lane is not None for frame in self.frames)
        return self.fused if self.parameters.map else lanes

    def add_truth(self, odometry: Any) -> None:
        self.truth.append((stamp_ns(odometry), *planar_pose(odometry.pose.pose)))

    def add_decision(self, at_ns: int, decision: Decision) -> None:
        if not self.timeline or self.timeline[-1][1].gist != decision.gist:
            self.timeline.append((at_ns, decision))

    def add_picture(self, at_ns: int, trust: float, draw: Callable[[], np.ndarray]) -> None:
        self.most_trusted.offer(trust, at_ns, draw)
        self.least_trusted.offer(-trust, at_ns, draw)
