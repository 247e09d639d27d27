"""An HTML page that needs no network."""

import base64
import io
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from taxiway_core.files import write_bytes


def write(path: Path, package: str, **values: object) -> None:
    """From the package's `report.html.jinja`, which may extend our `page.html.jinja`."""
    loader = ChoiceLoader([PackageLoader(name, ".") for name in (package, __package__)])
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    text = templates.get_template("report.html.jinja").render(**values)
    write_bytes(path, text.encode(errors="replace"))


def png(figure: Figure) -> str:
    buffer = io.BytesIO()
    figure.savefig(buffer, dpi=140, metadata={"Software": None})
    return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"


def jpeg(encoded: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(encoded).decode()}"
