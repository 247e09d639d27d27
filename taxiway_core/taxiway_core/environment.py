"""The environment that the nodes run in, from `ros2 launch` and from `taxiway run` alike."""

import os
from pathlib import Path

# A node that ends with this status has refused its settings. After any other it is started again.
REFUSED, RESTART_S = 1, 1.0


def node_environment(config: Path) -> dict[str, str]:
    """Variables to add. What the user has set stays."""
    wanted = {
        "FASTRTPS_DEFAULT_PROFILES_FILE": str(config / "fastdds.xml"),
        # Otherwise glibc maps and unmaps every frame's buffer, at several milliseconds a time.
        "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
        "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
        # Matrices and pictures are small, and idle threads spin on the network's cores.
        "OPENBLAS_NUM_THREADS": "1",
        "OPENCV_FOR_THREADS_NUM": "1",
    }
    return {name: value for name, value in wanted.items() if name not in os.environ}
