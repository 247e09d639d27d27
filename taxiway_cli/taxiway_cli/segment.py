"""`taxiway segment`."""

from argparse import Namespace
from pathlib import Path

from tqdm import tqdm

from taxiway_cli.output import claim, warn
from taxiway_cli.settings import settings
from taxiway_core.classes import CLASSES
from taxiway_core.errors import InputError
from taxiway_core.files import together, write_bytes, write_csv
from taxiway_core.sampling import Thinned
from taxiway_perception.contact_sheet import TILES, contact_sheet
from taxiway_perception.images import write_masks
from taxiway_perception.media import VIDEO_SUFFIXES, Frame, find_files, read_frames
from taxiway_perception.overlay import overlay
from taxiway_perception.parallel import each_frame
from taxiway_perception.perception import Percept, Perception

_COLUMNS = (
    "image",
    "trust",
    "lower_bound",
    "epistemic",
    "aleatoric",
    *(f"{signal}_{name}" for signal in ("trust", "band", "area") for name in CLASSES),
    "reason",
    "mask",
    "problem",
)
_SHEET = "contact_sheet.jpg"


def segment(arguments: Namespace) -> None:
    files = find_files(arguments.inputs, [arguments.out / "masks", arguments.out / _SHEET])
    perception = Perception(settings(arguments)[0])
    claim(arguments, "masks", "trust.csv", _SHEET)
    with together(arguments.out) as folder:
        _segment_into(folder, files, perception)
    print(arguments.out / _SHEET)


def _segment_into(folder: Path, files: dict[Path, str], perception: Perception) -> None:
    rows: list[list[object]] = []
    shown = Thinned[tuple[Percept, str]](TILES)
    total = None if any(path.suffix.lower() in VIDEO_SUFFIXES for path in files) else len(files)

    def write(frame: Frame) -> Percept:
        assert frame.image is not None
        percept = perception(frame.image)
        masks = percept.masks_at(frame.image.shape[1::-1])
        write_masks(folder / "masks" / f"{frame.stem}.png", masks)
        return percept

    threads = perception.parameters.threads
    done = each_frame(write, read_frames(files), threads, lambda frame: frame.image is not None)
    for frame, percept in tqdm(done, "segmenting", total, unit="frame", disable=None):
        if percept is None:
            rows.append([frame.name, 0.0, *[None] * (len(_COLUMNS) - 3), frame.problem])
            continue
        trust = percept.trust
        overall = trust.overall, trust.lower_bound, trust.epistemic, trust.aleatoric
        figures = (
            round(float(x), 5) for x in (*overall, *trust.by_class, *trust.band, *trust.area)
        )
        rows.append([frame.name, *figures, trust.reason, f"masks/{frame.stem}.png", ""])
        shown.offer((percept, frame.stem))
    problems = [str(row[-1]) for row in rows if row[-1]]
    for problem in problems[: None if shown.items() else -1]:
        warn(problem)
    if not shown.items():
        raise InputError(problems[-1])
    write_csv(folder / "trust.csv", _COLUMNS, rows)
    write_bytes(folder / _SHEET, contact_sheet([overlay(*item) for item in shown.items()]))
    print(f"{len(rows) - len(problems)} frames segmented, {len(problems)} unreadable")
