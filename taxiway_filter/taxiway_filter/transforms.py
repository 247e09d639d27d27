"""Where each sensor is on the vehicle, from /tf_static."""

from functools import lru_cache
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from taxiway_filter.rigid import transform


class StaticTransforms:
    def __init__(self) -> None:
        self._parents: dict[str, tuple[str, np.ndarray]] = {}
        self.between = lru_cache(32)(self._between)

    @property
    def frames(self) -> list[str]:
        return sorted({*self._parents, *(parent for parent, _ in self._parents.values())})

    def add(self, message: Any) -> None:
        """The tree and its cache are replaced whole, since another thread may be reading them."""
        parents = dict(self._parents)
        for stamped in message.transforms:
            t, q = stamped.transform.translation, stamped.transform.rotation
            position, quaternion = (t.x, t.y, t.z), (q.x, q.y, q.z, q.w)
            if np.isfinite([*position, *quaternion]).all() and any(quaternion):
                link = transform(position, Rotation.from_quat(quaternion).as_matrix())
                parent = stamped.header.frame_id.lstrip("/")
                parents[stamped.child_frame_id.lstrip("/")] = parent, link
        self._parents = parents
        self.between = lru_cache(32)(self._between)

    def _between(self, base: str, frame: str) -> np.ndarray | None:
        """`base_from_frame`, or None if no chain joins them."""
        base_root, root_from_base = self._to_root(base)
        root, root_from_frame = self._to_root(frame)
        return np.linalg.inv(root_from_base) @ root_from_frame if root == base_root else None

    def _to_root(self, frame: str) -> tuple[str, np.ndarray]:
        frame, root_from_frame = frame.lstrip("/"), np.eye(4)
        for _ in self._parents:  # no chain is longer, unless it is a loop
            if frame not in self._parents:
                break
            frame, link = self._parents[frame]
            root_from_frame = link @ root_from_frame
        return frame, root_from_frame
