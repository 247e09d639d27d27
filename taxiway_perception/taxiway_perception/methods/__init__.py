"""The ways to judge a frame's masks, behind one interface."""

from pathlib import Path

from taxiway_core.errors import InputError
from taxiway_perception.bundle import ENSEMBLES, HEADS, Bundle
from taxiway_perception.methods.critic import Critic
from taxiway_perception.methods.distance import Distance
from taxiway_perception.methods.masks_alone import Band, Predictor, SoftDice
from taxiway_perception.methods.members import Ensemble, Evidential, Heads, Mirror
from taxiway_perception.methods.reading import Method
from taxiway_perception.parameters import TRUST_METHODS
from taxiway_perception.segmenter import Segmenter


def available(bundle: Bundle) -> list[str]:
    """The bundle's methods. The first is its default."""
    return [name for name in TRUST_METHODS if part_for(name, bundle).exists()]


def part_for(name: str, bundle: Bundle) -> Path:
    """What the method reads in the bundle."""
    if name in ("band", "soft_dice", "predictor", "mirror"):
        return bundle.folder
    if name in ENSEMBLES:
        return bundle.folder / name
    return bundle.folder / HEADS / f"{name}.{'npz' if name == 'distance' else 'onnx'}"


def open_method(name: str, segmenter: Segmenter) -> Method:
    bundle = segmenter.bundle
    part = part_for(name, bundle)
    if not part.exists():
        raise InputError(
            f"{bundle.folder} lacks the trust method {name}: it has {', '.join(available(bundle))}"
        )
    match name:
        case "critic":
            distance = Distance(part_for("distance", bundle))
            return Critic(part, distance)
        case "band" | "soft_dice" | "predictor":
            return {"band": Band(), "soft_dice": SoftDice(), "predictor": Predictor()}[name]  # type: ignore[return-value]
        case "distance":
            return Distance(part)
        case "mirror":
            return Mirror(segmenter)
        case "evidential":
            return Evidential(segmenter, part)
    return Ensemble(segmenter, part) if name in ENSEMBLES else Heads(segmenter, part)
