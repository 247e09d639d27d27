"""How a run is going: a bar, a line now and then, and curves for TensorBoard."""

from pathlib import Path

import numpy as np
from tqdm import tqdm

from taxiway_core.classes import CLASSES

_STEPS_A_POINT, _STEPS_A_LINE = 20, 500


class Progress:
    """Silent unless `shown`. What an earlier run logged after `first` is dropped."""

    def __init__(self, folder: Path, first: int, steps: int, shown: bool) -> None:
        self._bar = tqdm(
            desc="training",
            total=steps,
            initial=first,
            unit="step",
            disable=None if shown else True,
        )
        self._losses: list[list[float]] = []
        self._curves = None
        if shown:
            from torch.utils.tensorboard import SummaryWriter

            self._curves = SummaryWriter(str(folder), purge_step=first + 1, flush_secs=20)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()
        if self._curves:
            self._curves.close()

    def say(self, text: str) -> None:
        if self._curves:
            with self._bar.external_write_mode():
                print(text, flush=True)

    def learnt(self, step: int, losses: list[float], learning_rate: float) -> None:
        self._bar.update()
        self._losses.append(losses)
        if self._curves and step % _STEPS_A_POINT == 0:
            self._plot("loss", np.mean(self._losses[-_STEPS_A_POINT:], axis=0), step)
            self._curves.add_scalar("learning_rate", learning_rate, step)
        if step % _STEPS_A_LINE == 0:
            self.say(f"step {step}: loss {_by_class(np.mean(self._losses, axis=0))}")
            self._losses.clear()

    def validated(self, step: int, ious: np.ndarray) -> None:
        self._plot("validation_iou", ious, step)
        self.say(f"step {step}: validation IoU {_by_class(ious)}")

    def _plot(self, name: str, values: np.ndarray, step: int) -> None:
        for kind, value in zip(CLASSES, values, strict=True):
            if self._curves and not np.isnan(value):
                self._curves.add_scalar(f"{name}/{kind}", value, step)


def _by_class(values: np.ndarray) -> str:
    return ", ".join(f"{name} {value:.3f}" for name, value in zip(CLASSES, values, strict=True))
