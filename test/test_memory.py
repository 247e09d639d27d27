import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from taxiway_core.errors import InputError
from taxiway_training.memory import fit_micro_batch, peak_bytes


@given(st.integers(0, 500), st.floats(0.01, 8), st.integers(1500, 20_000), st.integers(1, 64))
def test_the_autotuner_never_runs_what_would_not_fit(fixed, per_row, free, most):
    tried = []

    def need(samples, rows):
        return fixed + per_row * samples * rows

    def peak(samples, rows):
        tried.append(samples)
        assert need(samples, rows) <= free
        return need(samples, rows)

    try:
        chosen = fit_micro_batch(peak, 1088, most, free)
    except InputError:
        assert need(1, 1088) > 0.35 * free
        return
    assert max(tried) <= 2
    assert need(chosen, 1088) <= 0.75 * free
    assert chosen == most or need(chosen + 1, 1088) > 0.69 * free


def test_a_sample_that_cannot_fit_is_refused_with_a_remedy():
    with pytest.raises(InputError, match=r"needs about 10\.9 GB.*--checkpointing"):
        fit_micro_batch(lambda samples, rows: samples * rows * 10**7, 1088, 8, 8 * 10**9)


def test_the_peak_counts_what_is_alive_at_once():
    def work():
        for _ in range(5):
            kept = torch.zeros(1000), torch.zeros(500).view(10, 50)
            del kept

    assert peak_bytes(work, torch.device("cpu")) == 4 * 1500
