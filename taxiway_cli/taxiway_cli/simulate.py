"""`taxiway simulate`."""

from argparse import Namespace

from taxiway_core.errors import InputError
from taxiway_filter.calibration import read_calibration
from taxiway_filter.camera import Camera
from taxiway_filter.maps import read_map
from taxiway_sim import BUILT_IN_MAP, weather
from taxiway_sim.bag import write_taxi
from taxiway_sim.labelled_frames import write_frames
from taxiway_sim.taxi import Scenario, Taxi


def simulate(arguments: Namespace) -> None:
    maps = arguments.map or [BUILT_IN_MAP]
    airports = [read_map(path, arguments.airport) for path in maps]
    weathers = [weather.named(name, arguments.severity) for name in arguments.weather or ["clear"]]
    if arguments.frames:
        if arguments.calibration or arguments.camera_mount:
            raise InputError(
                "--frames draws a new camera for each frame: "
                "--calibration and --camera-mount are for bags"
            )
        for airport in airports:
            size, names = arguments.size or (960, 540), arguments.weather or weather.MIXED
            write_frames(airport, arguments.out, arguments.frames, size, names, arguments.seed)
        print(arguments.out)
        return
    if len(airports) > 1:
        raise InputError("a bag is a taxi at one airport: give one --map, or add --frames")
    if arguments.calibration:
        camera = read_calibration(arguments.calibration)
        camera = camera.resized(*arguments.size) if arguments.size else camera
    else:
        width, height = arguments.size or (1920, 1080)
        camera = Camera.from_field_of_view(width, height, 80)
    scenario = Scenario(
        seed=arguments.seed,
        seconds=arguments.seconds,
        weathers=weathers,
        camera=camera,
        mount=tuple(arguments.camera_mount or Scenario.mount),
        frame_rate=arguments.rate,
        top_speed_m_s=arguments.speed,
        gnss_offset_m=arguments.gnss_offset,
        jpeg_quality=arguments.jpeg_quality,
        body=arguments.body,
        route=arguments.route,
        gnss_fault=arguments.gnss_fault,
        mount_error_deg=arguments.mount_error,
        map_error_m=arguments.map_error,
        lidars=arguments.lidars,
        obstacles=arguments.obstacles,
    )
    if scenario.mount[2] < 0.3:
        raise InputError("--camera-mount must put the camera at least 0.3 m above the ground")
    write_taxi(Taxi(airports[0], scenario), arguments.out)
    print(f"map: {maps[0]}\n{arguments.out}")
