"""Runs a command. Each is imported only when called, so that help is instant."""

import importlib
import os
import signal
import sys

from taxiway_cli.arguments import parser
from taxiway_core.errors import InputError

_TRAINING = {
    "nncf",
    "onnx",
    "psutil",
    "pycocotools",
    "safetensors",
    "segmentation_models_pytorch",
    "skimage",
    "tensorboard",
    "torch",
}
_ROS = {"rclpy", "taxiway_msgs", "tf2_msgs"}


def main(argv: list[str] | None = None) -> None:
    arguments = parser().parse_args(argv)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    # torch's threads spin while they wait, which is ten times slower on a machine that is busy.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    module, function = arguments.handler.split(":")
    try:
        getattr(importlib.import_module(f"taxiway_cli.{module}"), function)(arguments)
    except InputError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(
            f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}"
        )
    except ImportError as error:
        missing = (error.name or "").partition(".")[0]
        if missing in _TRAINING:
            sys.exit(
                f"error: this needs {missing}: run `pip install '.[training]'` in the checkout"
            )
        if missing in _ROS:
            sys.exit(
                f"error: this needs {missing}: run `make setup`, or source the colcon workspace"
            )
        raise
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
