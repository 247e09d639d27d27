"""What a frame's trust does to its measurement."""

from taxiway_filter.parameters import FilterParameters


def variance_scale(trust: float, floor: float, parameters: FilterParameters) -> float | None:
    """The factor on the measurement's covariance, or None to abstain. `floor` is the bundle's."""
    if parameters.trust_policy == "fixed":
        return 1.0
    if parameters.trust_policy == "abstain":
        return 1.0 if trust >= (parameters.abstain_below or floor) else None
    if trust >= parameters.trust_floor:
        return 2 ** ((parameters.nominal_trust - min(trust, 1)) / parameters.trust_per_doubling)
    return None
