"""The tables, contact sheets and page of an evaluation."""

from pathlib import Path

import numpy as np

from taxiway_core.files import write_bytes, write_csv
from taxiway_core.sampling import spread
from taxiway_perception.contact_sheet import TILES, contact_sheet
from taxiway_replay import page
from taxiway_training.evaluation import masks, plots
from taxiway_training.evaluation.comparison import Comparison
from taxiway_training.evaluation.guarantees import guarantees
from taxiway_training.evaluation.masks import Table
from taxiway_training.evaluation.trial import Trial

# The tables that are for reading, in order.
TITLES = {
    "pooled": "IoU pooled over all pixels",
    "per_frame": "IoU of each frame, averaged",
    "methods": "Trust methods",
    "unfamiliar": "Unfamiliar frames",
    "probabilities": "Probabilities near true or predicted regions",
    "guarantees": "Conformal bound and masks",
}
PAGE, ERRORS, TRUSTED = "report.html", "errors.jpg", "trusted_and_flagged.jpg"
RESULTS = (*(f"{x}.csv" for x in (*TITLES, "frames", "sweep", "intervals")), PAGE, ERRORS, TRUSTED)


class Report:
    def __init__(self, trial: Trial) -> None:
        self._trial, self._comparison = trial, Comparison(trial)
        makers = masks.pooled, masks.per_frame, masks.frames, masks.sweep
        self.tables: dict[str, Table] = {make.__name__: make(trial) for make in makers}
        if trial.methods:
            for name in ("methods", "unfamiliar", "probabilities", "intervals"):
                self.tables[name] = getattr(self._comparison, name)()
            self.tables["guarantees"] = guarantees(trial)

    def write(self, folder: Path) -> Path:
        """Returns what to look at first."""
        trial = self._trial
        for name, (columns, *rows) in self.tables.items():
            write_csv(folder / f"{name}.csv", [str(x) for x in columns], rows)
        by_iou = np.argsort(trial.familiar.true, kind="stable").tolist()
        write_bytes(folder / ERRORS, self._sheet(spread(by_iou, TILES)))
        if not trial.methods:
            return folder / ERRORS
        sheet = self._trusted_and_flagged()
        write_bytes(folder / TRUSTED, sheet)
        figures = {
            "trust": plots.trust_against_iou(trial),
            "risk": plots.risk_coverage(trial),
            "reliability": plots.reliability(self._comparison),
        }
        page.write(
            folder / PAGE,
            __package__,
            trial=trial,
            tables=self.tables,
            titles=TITLES,
            intervals={row[:3]: row[3:] for row in self.tables["intervals"]},
            figures={name: page.png(figure) for name, figure in figures.items()},
            sheet=page.jpeg(sheet),
        )
        return folder / PAGE

    def _trusted_and_flagged(self) -> bytes:
        """Even steps through the frames at or over the floor, then through those under it."""
        method = self._trial.methods[0]
        trust, floor = self._trial.familiar.trust[method], self._trial.fits[method].floor
        order = np.argsort(-trust, kind="stable")
        parts = order[trust[order] >= floor], order[trust[order] < floor]
        return self._sheet([n for part in parts for n in spread(part.tolist(), TILES // 2)])

    def _sheet(self, indices: list[int]) -> bytes:
        return contact_sheet([masks.picture(self._trial, index) for index in indices])
