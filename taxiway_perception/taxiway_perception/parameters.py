"""The perception node's parameters."""

from dataclasses import dataclass

from taxiway_core.parameters import Parameters, parameter

ARCHITECTURES = ("taxinet", "reference", "lraspp")
# In order of preference.
TRUST_METHODS = (
    "critic",
    "predictor",
    "band",
    "soft_dice",
    "distance",
    "mirror",
    "mc_dropout",
    "batch_ensemble",
    "small_heads",
    "bayes",
    "evidential",
    "snapshot_ensemble",
    "deep_ensemble",
)


@dataclass(frozen=True)
class PerceptionParameters(Parameters):
    model: str = parameter("", "Folder of a model bundle; empty for the shipped one")
    backend: str = parameter("openvino", "What runs the network", choices=("openvino", "torch"))
    device: str = parameter("CPU", "CPU, GPU or NPU on OpenVINO; cpu, cuda, xpu or mps on torch")
    precision: str = parameter(
        "auto",
        "By default int8 where the bundle and the CPU have it",
        None,
        ("auto", "fp32", "int8"),
    )
    threads: int = parameter(0, "CPU threads for the network; 0 lets the back end choose", (0, 256))
    body_mask: str = parameter("", "A picture that is white on the vehicle's own body")
    horizon: float = parameter(
        0.0, "The share of the frame, from the top, that never shows ground", (0, 0.9)
    )
    trust_method: str = parameter(
        "", "How masks are judged; empty for the bundle's default", choices=("", *TRUST_METHODS)
    )
