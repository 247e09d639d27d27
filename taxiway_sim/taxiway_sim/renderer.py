"""One frame: an image and its labels."""

from collections.abc import Sequence

import numpy as np

from taxiway_filter.camera import Camera
from taxiway_sim import light, optics
from taxiway_sim.body import Body
from taxiway_sim.ground import draw_ground
from taxiway_sim.look import Look
from taxiway_sim.props import Prop, Props
from taxiway_sim.scene import Scene
from taxiway_sim.sky import draw_sky
from taxiway_sim.textures import blend
from taxiway_sim.view import View
from taxiway_sim.weather import Weather


class Renderer:
    """A scene as one camera sees it. `sun_azimuth` is where a low sun stands, in the map."""

    def __init__(
        self,
        scene: Scene,
        camera: Camera,
        look: Look,
        sun_azimuth: float,
        body: Body | None,
        obstacles: Sequence[Prop] = (),
    ) -> None:
        self._scene, self._camera, self._look, self._body = scene, camera, look, body
        self._sun_azimuth = sun_azimuth
        self.props = Props(scene, look, obstacles)
        centre_lamps_m = scene.centerlines.stripes(0.0, 0.45)[:: 4 + look.seed % 9, 0]
        self._lamps_m = self.props.lamps_m, centre_lamps_m[: None if look.seed % 3 else 0]

    def render(
        self, map_from_optical: np.ndarray, weather: Weather, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """BGR bytes, and 255 x the share of each pixel that each class covers; both (h, w, 3)."""
        if self._camera.distorted:
            pinhole, places = optics.pinhole_behind(self._camera)
            picture, labels = self._world(View(pinhole, map_from_optical), weather)
            picture, labels = optics.distort(picture, places), optics.distort(labels, places)
        else:
            picture, labels = self._world(View(self._camera, map_from_optical), weather)
        if self._body:
            labels *= 1 - self._body.draw(picture, light.daylight(weather), rng)
        masks = np.dstack([*(labels * 255 + 0.5).astype(np.uint8)])
        return optics.expose(picture, self._look, weather, rng), masks

    def _world(self, view: View, weather: Weather) -> tuple[np.ndarray, np.ndarray]:
        look = self._look
        haze, visibility_m = light.air(look, weather)
        picture = draw_sky(view, look)
        murk = weather.fog + weather.dust + weather.downpour
        if overcast := min(1.0, 2.5 * murk + 0.8 * (weather.snow + weather.water)):
            blend(picture, haze, overcast)

        ground, classes, mirror = draw_ground(self._scene, view, look, weather)
        if weather.water:
            blend(ground, picture[:, view.top :], mirror)
        light.add_haze(ground, view, haze, visibility_m)
        blend(picture[:, view.top :], ground, view.is_ground)
        labels = np.zeros_like(picture)
        labels[:, view.top :] = classes

        props = self.props.draw(view, haze, visibility_m)
        rows, columns = np.nonzero(props[..., 3])
        picture[:, rows, columns] = props[rows, columns, :3].T / 255
        labels[:, rows, columns] = 0

        if weather.low_sun:
            light.add_low_sun(picture, view, look, self._sun_azimuth, weather.low_sun)
        if weather.floodlit:
            light.add_floodlights(picture, view, look, weather.floodlit)
        if weather.night:
            light.add_night(picture, view, look, weather, self._lamps_m)
        if weather.reflections:
            light.add_reflections(picture, view, look, weather.reflections)
        if weather.streaks:
            light.add_streaks(picture, view, look, weather.streaks)
        return picture, labels
