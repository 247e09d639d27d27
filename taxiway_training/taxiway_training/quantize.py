"""Adds an int8 network to a bundle, provided that its masks are as good."""

import os
from dataclasses import replace
from typing import Any

import numpy as np

from taxiway_core.classes import CLASSES
from taxiway_core.errors import InputError
from taxiway_core.sampling import spread
from taxiway_perception import framing
from taxiway_perception.bundle import GRAPH, INT8_GRAPH, Bundle
from taxiway_perception.openvino_backend import openvino
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.segmenter import Segmenter
from taxiway_training.calibrate import calibrate
from taxiway_training.dataset import LabelledFrame
from taxiway_training.scores import score_frames
from taxiway_training.targets import Targets

MOST_LOSS = 0.01
_RANGE_FRAMES = 200


def quantized(model: Any, inputs: list[Any], floats: list[str]) -> Any:
    """`floats` are patterns for the names of the layers to leave as they are."""
    os.environ["NNCF_CI"] = "1"  # its own switch for sending no telemetry
    import nncf

    nncf.disable_logging()
    scope = nncf.Scope(patterns=floats, validate=False)
    data = nncf.Dataset(inputs)
    return nncf.quantize(model, data, subset_size=len(inputs), ignored_scope=scope)


def add_int8(
    bundle: Bundle, frames: list[LabelledFrame], targets: Targets
) -> tuple[Bundle, dict[str, np.ndarray]]:
    """The bundle, not yet saved; and each class's mean IoU on the frames, by precision."""
    if bundle.calibration is None:
        raise InputError(bundle.misfit("fp32"))
    images = (frame.fitted(bundle.input_size)[0] for frame in spread(frames, _RANGE_FRAMES))
    inputs = [
        {"image": framing.padded(x)[None], "gains": framing.channel_gains(x)[None]} for x in images
    ]
    # In bytes, the first layer would lose faint paint and the last fine logits, and gain no time.
    floats = ["/(Sub|Mul|Conv|Concat|AveragePool|MaxPool|at_4/|to_4/(Resize|Add|narrow)).*"]
    model = quantized(openvino.Core().read_model(bundle.folder / GRAPH), inputs, floats)
    openvino.save_model(model, bundle.folder / INT8_GRAPH, compress_to_fp16=False)

    method = bundle.calibration.default_method
    parameters = PerceptionParameters(str(bundle.folder), trust_method=method)
    segmenters = {x: Segmenter(replace(parameters, precision=x)) for x in ("fp32", "int8")}
    ious = {
        precision: np.ma.masked_invalid([x.ious for x in score_frames(each, frames)]).mean(axis=0)
        for precision, each in segmenters.items()
    }
    losses = (ious["fp32"] - ious["int8"]).filled(0)
    if losses.max() > MOST_LOSS:
        raise InputError(
            f"int8 loses {losses.max():.3f} of {CLASSES[losses.argmax()]}'s IoU, which is over "
            f"{MOST_LOSS}: keep to fp32 with this model"
        )
    calibration = calibrate(segmenters["int8"], frames, targets).calibration
    return replace(bundle, int8_calibration=calibration), {
        k: x.filled(np.nan) for k, x in ious.items()
    }
