"""`taxiway map`."""

from argparse import Namespace

from matplotlib.figure import Figure

from taxiway_cli.output import claim, print_table, warn
from taxiway_core.files import whole
from taxiway_filter.airport import CENTERLINES, Marking
from taxiway_filter.maps import read_map
from taxiway_filter.polyline import arc_lengths
from taxiway_replay.map_plot import draw_airport


def map(arguments: Namespace) -> None:
    airport = read_map(arguments.file, arguments.airport)
    claim(arguments, "map.png")
    print(f"{airport.code} {airport.name}")
    print(f"origin of `map`: {airport.frame.latitude:.8f}, {airport.frame.longitude:.8f}")
    errors = airport.accuracy
    print(f"taken to be good to {errors.position_m} m in position, {errors.shape_m} m in shape\n")
    rows = [
        ("read", "count", "length"),
        ("runways", len(airport.runways), ""),
        ("pavements", len(airport.pavements), ""),
    ]
    for marking in Marking:
        if lines := airport.polylines(marking):
            rows.append(
                (
                    f"{marking.value} lines",
                    len(lines),
                    f"{sum(arc_lengths(line)[-1] for line in lines):,.0f} m",
                )
            )
    print_table(rows)
    print()
    print_table([("skipped", "count"), *sorted(airport.skipped.items())])
    if not airport.polylines(*CENTERLINES):
        warn("this map has no taxiway centerlines, so the filter can't use it")

    figure = Figure((14, 10), layout="constrained")
    axes = figure.subplots()
    draw_airport(axes, airport)
    axes.plot(0, 0, "k+", markersize=12, label="origin")
    axes.legend(facecolor="#e4e7ea")
    axes.set_title(f"{airport.code} {airport.name}", parse_math=False)
    with whole(arguments.out / "map.png") as partial:
        figure.savefig(partial, dpi=170)
    print(f"\n{arguments.out / 'map.png'}")
