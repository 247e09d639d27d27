"""A PointCloud2 of any layout, as points."""

from typing import Any

import numpy as np
import pointcloud2

from taxiway_core.errors import InputError

MAX_POINTS = 4_000_000


def points_of(cloud: Any) -> np.ndarray:
    """(3, n) in the cloud's own frame, with NaN where the sensor had no return."""
    if cloud.width * cloud.height > MAX_POINTS:
        raise InputError(f"the cloud has more than {MAX_POINTS:,} points")
    names = [field.name for field in cloud.fields]
    if not set("xyz") <= set(names):
        raise InputError(f"the cloud needs fields x, y and z, and has {', '.join(names) or 'none'}")
    try:
        # Only those three, since drivers send other fields with no count, or the same name twice.
        fields = [field for field in cloud.fields if field.name in ("x", "y", "z")]
        kind = pointcloud2.dtype_from_fields(fields, cloud.point_step)
        rows: np.ndarray = np.ndarray(
            (cloud.height, cloud.width),
            kind.newbyteorder(">" if cloud.is_bigendian else "<"),
            cloud.data,
            strides=(cloud.row_step or cloud.width * cloud.point_step, cloud.point_step),
        )
        return np.array([rows[name] for name in "xyz"], np.float32).reshape(3, -1)
    except (ValueError, TypeError, KeyError) as error:
        raise InputError(f"the cloud's layout doesn't fit its data: {error}") from None
