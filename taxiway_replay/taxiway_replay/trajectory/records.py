"""The messages that a vehicle would have recorded."""

import heapq
from collections.abc import Iterator

import numpy as np
from tqdm import tqdm

from taxiway_core import topics
from taxiway_core.bags import Record
from taxiway_core.errors import InputError
from taxiway_filter.calibration import read_calibration
from taxiway_filter.camera import Camera
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.maps import read_map
from taxiway_filter.rigid import camera_pose
from taxiway_replay.trajectory.description import Description
from taxiway_replay.trajectory.frames import pictures
from taxiway_replay.trajectory.poses import Track, read_track
from taxiway_replay.trajectory.table import Table
from taxiway_sim import messages
from taxiway_sim.taxi import OPTICAL_FRAME

# Most receivers give no more fixes than this, and the filter takes each for news.
_FIX_PERIOD_NS = 190_000_000


def records(description: Description) -> Iterator[Record]:
    table = Table.read(description.poses, description.columns)
    track = read_track(table, description)
    streams = _sensors(description, track), _camera(description, table, track)
    return heapq.merge(*streams, key=lambda record: record[0])


def _sensors(description: Description, track: Track) -> Iterator[Record]:
    settings = description.settings
    if mount := settings.camera_mount:
        link = "base_link", OPTICAL_FRAME, camera_pose(mount[:3], *mount[3:])
        yield (
            track.stamps_ns[0],
            topics.TF_STATIC,
            messages.static_transforms(track.stamps_ns[0], [link]),
        )
    in_odom, in_map = track.poses(MapFrame(*track.places[0])), None
    if description.map:
        in_map = track.poses(read_map(description.map, description.airport).frame)
        if not np.isfinite(in_map).all():
            raise InputError(f"{description.map} is of somewhere else than {description.poses}")
    fixed_ns = 0
    for index, stamp_ns in enumerate(track.stamps_ns):
        odom, world, base = (messages.header(stamp_ns, f) for f in ("odom", "map", "base_link"))
        rates = track.rates[index]
        yield (
            stamp_ns,
            topics.WHEEL_ODOMETRY,
            messages.odometry(odom, in_odom[index], rates, (0, 0)),
        )
        if in_map is not None:
            yield (
                stamp_ns,
                topics.GROUND_TRUTH,
                messages.odometry(world, in_map[index], rates, (0, 0)),
            )
        if stamp_ns - fixed_ns >= _FIX_PERIOD_NS:
            fixed_ns, (latitude, longitude) = stamp_ns, track.places[index]
            yield (
                stamp_ns,
                topics.GNSS,
                messages.fix(base, latitude, longitude, settings.position_error_m),
            )


def _camera(description: Description, table: Table, track: Track) -> Iterator[Record]:
    camera = read_calibration(description.calibration) if description.calibration else None
    field_deg, overlaps = description.settings.field_of_view_deg, False
    found = pictures(description, table, track)
    for stamp_ns, (width, height), kind, data in tqdm(
        found, "importing", unit="frame", disable=None
    ):
        if stamp_ns <= 0:
            raise InputError("first_frame_s puts the first frame before the start of time")
        header = messages.header(stamp_ns, OPTICAL_FRAME)
        if camera or field_deg:
            fitted = (
                camera.resized(width, height)
                if camera
                else Camera.from_field_of_view(width, height, field_deg)
            )
            yield stamp_ns, topics.CAMERA_INFO, messages.camera_info(header, fitted)
        yield stamp_ns, topics.COMPRESSED_IMAGE, messages.compressed_image(header, data, kind)
        overlaps |= track.stamps_ns[0] <= stamp_ns <= track.stamps_ns[-1]
    if not overlaps:
        raise InputError(f"no frame of {description.frames} is within the times of {table.path}")
