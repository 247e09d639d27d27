"""One thing that the doctor found."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"


# In the order in which they are printed: a fault often causes those after it.
SUBJECTS = (
    "topics",
    "QoS",
    "rates",
    "stamps",
    "images",
    "calibration",
    "transforms",
    "odometry",
    "map",
    "mount",
    "devices",
    "nodes",
)


@dataclass(frozen=True)
class Check:
    level: Level
    subject: str
    found: str
    advice: str = ""


def ok(subject: str, found: str) -> Check:
    return Check(Level.OK, subject, found)


def warn(subject: str, found: object, advice: str) -> Check:
    return Check(Level.WARN, subject, str(found), advice)


def fail(subject: str, found: object, advice: str) -> Check:
    return Check(Level.FAIL, subject, str(found), advice)
