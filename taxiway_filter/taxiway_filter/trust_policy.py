"""What a frame's trust does to its measurement."""

from taxiway_filter.parameters import FilterParameters

# The trust at which the paint's noise model holds as it stands.
_NOMINAL_TRUST = 0.85
# Even a perfect mask has a pixel's worth of error.
_PERFECT_ERROR = 0.1


def variance_scale(trust: float, floor: float, parameters: FilterParameters) -> float | None:
    """The factor on the measurement's covariance, or None to abstain. `floor` is the bundle's."""
    if parameters.trust_policy == "fixed":
        return 1.0
    if parameters.trust_policy == "abstain":
        return 1.0 if trust >= (parameters.abstain_below or floor) else None
    if trust >= parameters.trust_floor:
        return ((_PERFECT_ERROR + 1 - min(trust, 1)) / (_PERFECT_ERROR + 1 - _NOMINAL_TRUST)) ** 2
    return None
