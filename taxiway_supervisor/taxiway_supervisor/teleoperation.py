"""Requests for an operator: one for each cause, until it has passed."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from taxiway_core.stamps import NS_PER_S
from taxiway_supervisor.decision import Finding, Urgency

_REPEAT_NS = NS_PER_S


@dataclass(frozen=True)
class Request:
    id: int
    urgency: Urgency
    reason: str
    time_to_reach_s: float
    acknowledged: bool = False
    closed: bool = False


class Requests:
    """A cause that grows more urgent gets a new request, which needs acknowledging anew."""

    def __init__(self) -> None:
        self._ids = count(1)
        self._open: dict[str, Request] = {}
        self._sent_ns: dict[int, int] = {}

    def update(self, now_ns: int, findings: Iterable[Finding]) -> list[Request]:
        """Those to send: new and closed ones, and once a second those that nobody has answered."""
        asking = {finding.cause: finding for finding in findings if finding.urgency}
        due = []
        for cause, request in list(self._open.items()):
            if cause not in asking or asking[cause].urgency > request.urgency:
                due.append(replace(self._open.pop(cause), closed=True))
                self._sent_ns.pop(request.id, None)
        for cause, finding in asking.items():
            old = self._open.get(cause) or Request(next(self._ids), finding.urgency, "", 0)
            reach_s = 0.0 if math.isnan(finding.reach_s) else finding.reach_s
            request = self._open[cause] = replace(
                old, reason=finding.reason, time_to_reach_s=reach_s
            )
            sent_ns = self._sent_ns.get(request.id)
            if sent_ns is None or (not request.acknowledged and now_ns - sent_ns >= _REPEAT_NS):
                self._sent_ns[request.id] = now_ns
                due.append(request)
        return due

    def acknowledge(self, number: int) -> tuple[bool, str]:
        for cause, request in self._open.items():
            if request.id == number:
                self._open[cause] = replace(request, acknowledged=True)
                self._sent_ns.pop(number, None)
                return True, f"acknowledged: {request.reason}"
        known = ", ".join(str(request.id) for request in self._open.values()) or "none"
        return False, f"request {number} is not open; those that are: {known}"
