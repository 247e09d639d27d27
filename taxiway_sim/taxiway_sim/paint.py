"""The stripes of each marking, as they fall in a view."""

from collections import defaultdict

import numpy as np

from taxiway_filter.airport import CENTERLINES, Marking
from taxiway_sim.look import Look
from taxiway_sim.ribbon import PIECE_M, Ribbon
from taxiway_sim.scene import Scene
from taxiway_sim.view import Rings, View
from taxiway_sim.warp import Warp

REACH_M = 450.0


class Paint:
    """Pixel coverage by layer: border, yellow, white, red, hold_short, centerline, and so on."""

    def __init__(self, scene: Scene, view: View, look: Look) -> None:
        self._view, self._look = view, look
        self._quads: dict[str, list[np.ndarray]] = defaultdict(list)
        self._add_mapped_lines(scene)
        self._add_enhancement(scene)
        self._add_lookalikes(scene)
        self._add_wear(scene)

    def __getitem__(self, layer: str) -> np.ndarray:
        return self._view.coverage(Rings.of_quads(*self._quads[layer]))

    def __contains__(self, layer: str) -> bool:
        return layer in self._quads

    def _add_mapped_lines(self, scene: Scene) -> None:
        add, border, look = self._add, self._border, self._look
        line_m, bar_m = look.line_m, look.hold_line_m
        for (marking, bordered), whole in scene.solid.items():
            solid = self._seen(whole)
            if marking in CENTERLINES:
                add("centerline", solid.stripes(line_m))
                border(solid, bordered, line_m)
            elif marking is Marking.RUNWAY_HOLD:
                add("hold_short", solid.stripes(bar_m, -bar_m, -3 * bar_m))
                border(solid, bordered, 7 * bar_m)
                if look.gap_at_holds:
                    add("gap", solid.stripes(7 * bar_m + 0.4))
            elif marking is Marking.EDGE:
                add("yellow", solid.stripes(0.15, -0.15, 0.15))
                border(solid, bordered, 0.45)
            elif marking is Marking.INTERMEDIATE_HOLD:
                add("yellow", solid.stripes(0.15, -0.15))
                border(solid, bordered, 0.45)
            elif marking is Marking.ILS_HOLD:
                add("yellow", solid.stripes(0.3, -0.75, 0.75))
                border(solid, bordered, 1.8)
            elif marking is Marking.WHITE:
                self._white(solid, line_m)

        dashed = {marking: self._seen(whole) for marking, whole in scene.dashed.items()}
        add("hold_short", dashed[Marking.RUNWAY_HOLD].stripes(bar_m, bar_m, 3 * bar_m))
        add("yellow", dashed[Marking.INTERMEDIATE_HOLD].stripes(0.15, 0.15))
        add("yellow", dashed[Marking.ILS_HOLD].stripes(1.2))
        add("yellow", dashed[Marking.BROKEN_YELLOW].stripes(0.15))
        self._white(dashed[Marking.BROKEN_WHITE], line_m)
        for ribbon, width_m, offsets_m in scene.runway_paint:
            self._white(ribbon, width_m, *offsets_m)

    def _add_enhancement(self, scene: Scene) -> None:
        look = self._look
        ribbons = [scene.enhancement]
        if look.enhanced_everywhere:
            ribbons.append(scene.short_dashes)
        elif look.enhanced_near_holds:
            ribbons.append(scene.optional_enhancement)
        aside_m = (look.line_m + look.dash_m) / 2 + 0.15
        for dashes in map(self._seen, ribbons):
            self._add("yellow", dashes.stripes(look.dash_m, -aside_m, aside_m))
            self._border(dashes, True, 2 * aside_m + look.dash_m)

    def _add_lookalikes(self, scene: Scene) -> None:
        """What airports have and maps leave out, and that could pass for a centerline."""
        add, seen, look = self._add, self._seen, self._look
        verge, centerlines = seen(scene.verge), seen(scene.centerlines)
        if look.edge_lines:
            add("yellow", verge.stripes(0.15, look.shoulder_m + 0.3, look.shoulder_m + 0.6))
        if look.straw_m:
            add("straw", verge.stripes(look.straw_m))
        if look.hold_signs:
            add("red", seen(scene.hold_signs).stripes(3.0, -3.5))
        if look.sign_aside_m:
            add("yellow", seen(scene.sign_places).stripes(2.0, look.sign_aside_m))
        if look.white_line_m:
            lane = seen(scene.long_dashes) if look.white_dashed else centerlines
            self._white(lane, look.white_line_m, look.white_aside_m)
        if aside_m := look.lane_aside_m:
            lane = centerlines if look.lane_kind == 0 else seen(scene.short_dashes)
            add("yellow", lane.stripes(0.15, aside_m, aside_m + 0.3 * (look.lane_kind < 2)))
        add("old_line", centerlines.stripes(look.line_m * 1.3, look.old_line_m))

    def _add_wear(self, scene: Scene) -> None:
        look, centerlines = self._look, self._seen(scene.centerlines)
        self._add("shoulder", self._seen(scene.verge).stripes(look.shoulder_m, look.shoulder_m / 2))
        for layer, wander, offsets_m in (
            ("stray_line", Warp(look.seed, 0.5, 0.35, 150), (0,)),
            ("ruts", Warp(look.seed + 1, 0.3, 0.35, 90), (0, -look.track_m, look.track_m)),
        ):
            astray = Ribbon(wander(centerlines.ends_m), centerlines.normals)
            self._add(layer, astray.stripes(look.line_m, *offsets_m))
        self._add("tracks", centerlines.stripes(0.5, -look.track_m, look.track_m, 0.35))
        if look.rubber:
            self._add("skids", self._seen(scene.runway_axes).stripes(0.3, *look.skids_m))

    def _border(self, ribbon: Ribbon, bordered: bool, width_m: float) -> None:
        look = self._look
        if look.always_bordered or (bordered and not look.never_bordered):
            self._add("border", ribbon.stripes(width_m + 2 * look.border_m))

    def _white(self, ribbon: Ribbon, width_m: float, *offsets_m: float) -> None:
        self._add("white", ribbon.stripes(width_m, *offsets_m))
        if self._look.white_bordered:
            self._add("border", ribbon.stripes(width_m + 2 * self._look.border_m, *offsets_m))

    def _add(self, layer: str, quads: np.ndarray) -> None:
        if len(quads):
            self._quads[layer].append(quads)

    def _seen(self, ribbon: Ribbon) -> Ribbon:
        return ribbon[self._view.sees(ribbon.starts_m, REACH_M, 1.5 * PIECE_M)]
