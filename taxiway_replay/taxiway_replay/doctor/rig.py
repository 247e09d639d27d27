"""The camera's images, its calibration, and where the sensors are."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from taxiway_core import topics
from taxiway_core.errors import InputError
from taxiway_filter.camera import Camera
from taxiway_filter.localization import Localization
from taxiway_filter.rigid import camera_angles
from taxiway_filter.sighting import GroundView
from taxiway_filter.transforms import StaticTransforms
from taxiway_perception.images import UnreadableImage, from_message
from taxiway_replay.doctor.check import Check, fail, ok, warn

_MOST_STRETCH, _MOST_OFF_CENTRE = 0.02, 0.2


def rig_checks(
    last: dict[str, Any], localization: Localization, moving: StaticTransforms
) -> Iterator[Check]:
    """`last` has each input's last message, and `moving` the transforms of /tf and /tf_static."""
    if (image := last.get(topics.IMAGE)) is None:
        return
    size = None
    try:
        size = from_message(image).shape[1::-1]
        kind = getattr(image, "encoding", None) or image.format
        yield ok("images", f"{size[0]}x{size[1]} in {kind}, in frame {image.header.frame_id!r}")
    except UnreadableImage as error:
        yield fail("images", error, "send 8 or 16 bits of colour, Bayer or YUV, or JPEG or PNG")
    yield from _calibration(localization, size, image, last.get(topics.CAMERA_INFO))
    yield _camera_mount(localization, image.header.frame_id, moving)
    for name, message in last.items():
        if name not in (topics.IMAGE, topics.CAMERA_INFO, topics.TF_STATIC, topics.INITIAL_POSE):
            yield _sensor_mount(localization, name, message)


def _calibration(
    localization: Localization, size: tuple[int, ...] | None, image: Any, info: Any
) -> Iterator[Check]:
    try:
        camera = localization.rig.camera()
    except InputError as error:
        yield fail("calibration", error, "calibrate the camera, as with ROS's camera_calibration")
        return
    left, right = camera.rays(np.array([(0, camera.cy), (camera.width - 1, camera.cy)]))[:, 0]
    wide_deg = math.degrees(math.atan(right) - math.atan(left))
    found = f"{camera.model} for {camera.width}x{camera.height}, {wide_deg:.0f}° wide"
    off_centre = max(abs(camera.cx / camera.width - 0.5), abs(camera.cy / camera.height - 0.5))
    if size and abs(size[0] * camera.height / (size[1] * camera.width) - 1) > _MOST_STRETCH:
        advice = (
            "it is stretched to fit: if the image is a crop, set CameraInfo's roi or recalibrate"
        )
        yield warn("calibration", f"{found}, which is not the image's shape", advice)
    elif off_centre > _MOST_OFF_CENTRE or not 20 < wide_deg < 180:
        advice = "unless the image is a crop, K is for another size than its width and height say"
        yield warn(
            "calibration", f"{found}, with its centre at {camera.cx:.0f}, {camera.cy:.0f}", advice
        )
    else:
        yield ok("calibration", found)
    theirs = info.header.frame_id if info and not localization.parameters.calibration else ""
    if theirs and theirs != image.header.frame_id:
        found = f"CameraInfo is in frame {theirs!r}, and the image in {image.header.frame_id!r}"
        yield warn("calibration", found, "check that both are of one camera")


def _camera_mount(localization: Localization, frame: str, moving: StaticTransforms) -> Check:
    rig, base = localization.rig, localization.parameters.base_frame
    try:
        mount = rig.mount(frame)
    except InputError as error:
        if moving.between(base, frame) is not None:
            return fail("transforms", error, "a link of it is on /tf: move that to /tf_static")
        frames = ", ".join(rig.transforms.frames) or "none"
        return fail("transforms", error, f"check `base_frame`; the static frames are {frames}")
    camera = Camera.from_field_of_view(160, 90, 80)
    with suppress(InputError):  # which has its own check
        camera = rig.camera().resized(camera.width, camera.height)
    try:
        GroundView(camera, mount, localization.parameters.max_range_m)
    except InputError as error:
        return fail("transforms", error, "REP 103 describes optical frames, and REP 105 base_link")
    roll, pitch, yaw = np.degrees(camera_angles(mount))
    found = (
        f"the camera is {mount[2, 3]:.2f} m up, {pitch:.1f}° down and {yaw:.1f}° to the left, "
        f"and rolled {roll:.1f}°"
    )
    if abs(yaw) > 45 or abs(roll) > 20:
        return warn("transforms", found, "the model needs an upright view ahead: check the frames")
    return ok("transforms", found)


def _sensor_mount(localization: Localization, name: str, message: Any) -> Check:
    base, is_odometry = localization.parameters.base_frame, name == topics.WHEEL_ODOMETRY
    frame = (message.child_frame_id if is_odometry else message.header.frame_id) or base
    mount = localization.rig.base_from(frame)
    if is_odometry and (mount is None or not np.allclose(mount[:2], np.eye(4)[:2], atol=0.05)):
        found = f"the odometry's twist is that of {frame!r}"
        return warn("transforms", found, f"it is taken for that of {base!r}: check `base_frame`")
    if mount is not None:
        return ok("transforms", "{} is at {:.2f}, {:.2f}, {:.2f} m".format(name, *mount[:3, 3]))
    found = f"no static transform from {base!r} to {frame!r}, the frame of {name}"
    if name == topics.GNSS:
        return warn("transforms", found, f"publish it, or the antenna is taken to be at {base!r}")
    return fail("transforms", found, f"publish it on {topics.TF_STATIC}")
