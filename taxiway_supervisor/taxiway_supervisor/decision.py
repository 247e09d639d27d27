"""What the rules find, and the one decision that their findings add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from math import inf, nan

from taxiway_core.stamps import NS_PER_S
from taxiway_supervisor.parameters import SupervisorParameters

VALID_S = 0.25


class Mode(IntEnum):
    NORMAL = 0
    CAUTION = 1
    FALLBACK = 2
    EMERGENCY = 3

    @property
    def word(self) -> str:
        return self.name.lower()


class Urgency(IntEnum):
    NONE = 0
    ADVISORY = 1
    PLANNED = 2
    IMMEDIATE = 3


@dataclass(frozen=True)
class Finding:
    """`cause` is one word that stays the same while the figures in `reason` change.

    `row` is of the table of position doubt. A `routine` one, such as starting up, neither
    lingers nor is worth a capture or an operator's time.
    """

    cause: str
    reason: str
    mode: Mode = Mode.NORMAL
    speed_m_s: float = inf
    row: int = 0
    urgency: Urgency = Urgency.NONE
    reach_s: float = nan
    routine: bool = False


@dataclass(frozen=True)
class Decision:
    """`findings` has the gravest first."""

    mode: Mode
    speed_limit_m_s: float
    lateral_buffer_m: float
    longitudinal_buffer_m: float
    findings: tuple[Finding, ...] = ()
    cleared_to_cross: bool = False

    @classmethod
    def of(
        cls, findings: Iterable[Finding], cleared: bool, given: SupervisorParameters
    ) -> "Decision":
        ordered = sorted(findings, key=lambda each: (-each.mode, each.speed_m_s, -each.row))
        mode = ordered[0].mode if ordered else Mode.NORMAL
        # Caution has wider margins, and a stop the widest.
        row = min(max([mode, *(each.row for each in ordered)]), len(given.speed_cuts) - 1)
        speed_m_s = min(
            given.max_speed_m_s * (1 - given.speed_cuts[row]),
            (inf, given.caution_speed_m_s, 0.0, 0.0)[mode],
            *(each.speed_m_s for each in ordered),
        )
        gravest = {each.cause: each for each in reversed(ordered)}
        buffers_m = given.lateral_buffers_m[row], given.longitudinal_buffers_m[row]
        kept = tuple(each for each in ordered if gravest[each.cause] is each)
        return cls(mode, speed_m_s, *buffers_m, kept, cleared)

    @property
    def reasons(self) -> list[str]:
        return [finding.reason for finding in self.findings]

    @property
    def gist(self) -> tuple[Mode, set[str]]:
        return self.mode, {finding.cause for finding in self.findings}


class Lingering:
    """A finding counts at once, and stays after its cause has gone, so that nothing flaps. One
    that stopped the vehicle then stays as long again, as caution."""

    def __init__(self, given: SupervisorParameters) -> None:
        self._given = given
        self._kept: dict[tuple[str, Mode, int], tuple[int, Finding]] = {}

    def __call__(self, now_ns: int, findings: list[Finding]) -> list[Finding]:
        self._kept |= {(f.cause, f.mode, f.row): (now_ns, f) for f in findings if not f.routine}
        for key, (since_ns, finding) in list(self._kept.items()):
            if now_ns - since_ns > self._given.recovery_s * NS_PER_S:
                del self._kept[key]
                if finding.mode > Mode.CAUTION:
                    eased = Finding(
                        "recovering", f"recovering after: {finding.reason}", Mode.CAUTION
                    )
                    self._kept[eased.cause, eased.mode, 0] = now_ns, eased
        lingering = [
            replace(f, urgency=Urgency.IMMEDIATE) if f.mode > Mode.CAUTION else f
            for _, f in self._kept.values()
        ]
        return lingering + [finding for finding in findings if finding.routine]
