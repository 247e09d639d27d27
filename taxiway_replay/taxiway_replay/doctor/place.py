"""Whether the map covers the vehicle's track, and whether the paint fits it."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from taxiway_core.classes import CENTERLINE
from taxiway_core.errors import InputError
from taxiway_filter.airport import Marking
from taxiway_filter.estimate import Outcome
from taxiway_filter.localization import Localization
from taxiway_filter.rigid import camera_angles
from taxiway_replay.doctor.check import Check, fail, ok, warn
from taxiway_replay.run import Run

_COVERED_M, _LEAST_COVERED = 15.0, 0.8
_LEAST_FRAMES, _LEAST_FUSED, _MOST_TURN_DEG = 5, 0.7, 1.0


def map_checks(localization: Localization, places: list[tuple[float, float]]) -> Iterator[Check]:
    if chart := localization.chart:
        airport = chart.airport
        holds = len(airport.polylines(Marking.RUNWAY_HOLD))
        found = f"{airport.code} {airport.name}".strip() + f", with {holds} runway hold lines"
        advice = "add them: unmapped lines are seen only from close by"
        yield ok("map", found) if holds else warn("map", found, advice)
    if not places:
        if not localization.parameters.initial_pose:
            advice = "wait for a fix under open sky, or set `initial_pose`"
            yield fail("map", "no fix says where on the map the vehicle is", advice)
        return
    try:
        middle = sorted(places)[len(places) // 2]
        localization.on_map(*middle, "the GNSS fix")
    except InputError as error:
        yield fail("map", error, "give the map of this airport, and check the receiver's signs")
        return
    assert localization.chart
    places_m = localization.chart.airport.frame.to_map(*np.array(places).T)
    places_m = np.clip(places_m, -1e6, 1e6)
    apart_m = localization.chart.paint.lines[CENTERLINE].match(places_m).distances_m
    share = float(np.mean(apart_m < _COVERED_M))
    found = f"{share:.0%} of the fixes are within {_COVERED_M:.0f} m of a mapped centerline"
    advice = "elsewhere only GNSS and odometry give the pose: see `taxiway map` for what it lacks"
    yield ok("map", found) if share >= _LEAST_COVERED else warn("map", found, advice)


def paint_checks(run: Run, localization: Localization, frame: str) -> Iterator[Check]:
    outcomes = Counter(each.estimate.outcome for each in run.frames)
    trust = np.median([each.trust for each in run.frames])
    found = f"median trust is {trust:.2f}"
    advice = "look at the frames; mask the vehicle with `taxiway body`, or train on this camera"
    yield ok("images", found) if trust >= 0.5 else warn("images", found, advice)
    for outcome, what, advice in (
        (Outcome.UNREADABLE, "can't be decoded", "check the link to the camera"),
        (Outcome.FROZEN, "repeat an earlier picture while moving", "restart the camera's driver"),
    ):
        if outcomes[outcome]:
            yield warn("images", f"{outcomes[outcome]} of {len(run.frames)} frames {what}", advice)
    if not (run.airport and localization.view):
        return
    tried = sum(outcomes[x] for x in (Outcome.FUSED, Outcome.REJECTED, Outcome.AMBIGUOUS))
    if tried < _LEAST_FRAMES:
        advice = "mend the above, and taxi 30 m along a centerline while the doctor listens"
        yield warn("mount", "too little paint was seen from a known place to judge it", advice)
        return
    share = outcomes[Outcome.FUSED] / tried
    found = f"the paint fits the map in {share:.0%} of the frames that show some"
    advice = "check the mount, the calibration and the map against the picture"
    yield ok("mount", found) if share >= _LEAST_FUSED else fail("mount", found, advice)
    if share >= _LEAST_FUSED:
        biases = next(x.estimate.biases for x in reversed(run.frames) if x.estimate.biases)
        turns = np.array([biases.mount_roll, biases.mount_pitch, biases.mount_yaw])
        found = "the paint says to add {:+.1f}° of roll, {:+.1f}° of pitch and {:+.1f}° of yaw"
        found = found.format(*np.degrees(turns))
        mount = localization.rig.mount(frame)
        better = np.round([*mount[:3, 3], *(camera_angles(mount) + turns)], 3).tolist()
        advice = f"correct the transform, or set `camera_mount` to {better}, and look again"
        is_off = np.degrees(np.abs(turns)).max() > _MOST_TURN_DEG
        yield warn("mount", found, advice) if is_off else ok("mount", found)
