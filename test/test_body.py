import cv2
import numpy as np
import pytest

from taxiway_core.bags import write_bag
from taxiway_filter.camera import Camera
from taxiway_filter.maps import read_map
from taxiway_perception.images import UnreadableImage
from taxiway_perception.parameters import PerceptionParameters
from taxiway_perception.perception import Perception
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.taxi import Scenario, Taxi


def test_the_body_is_found_in_a_moving_bag_and_the_ground_is_left(taxiway, tmp_path):
    camera = Camera.from_field_of_view(480, 270, 80)
    taxi = Taxi(read_map(BUILT_IN_MAP), Scenario(2, 40, camera=camera, frame_rate=0.5, body=True))
    write_bag(taxi.records(map(taxi.encoded, range(taxi.frame_count))), tmp_path / "bag")
    taxiway("body", tmp_path / "bag", "--out", tmp_path)
    found = (
        cv2.resize(cv2.imread(str(tmp_path / "body.png"), cv2.IMREAD_GRAYSCALE), (480, 270)) > 127
    )
    body = taxi._renderer._body._alpha > 0.5
    assert found[body].mean() > 0.9
    assert found[~body].mean() < 0.02


def test_a_vehicle_that_stands_is_refused(refusal, rendered, tmp_path):
    image = cv2.resize(rendered[0], (480, 270))
    for index in range(8):
        cv2.imwrite(str(tmp_path / f"{index}.png"), cv2.add(image, (float(index),) * 4))
    assert "with a turn" in refusal("body", tmp_path, "--out", tmp_path / "out")


def test_the_mask_clears_the_body_and_nothing_else(perception, rendered, tmp_path):
    body = np.zeros((90, 160), np.uint8)
    body[60:] = 255
    cv2.imwrite(str(tmp_path / "body.png"), body)
    masked = Perception(PerceptionParameters(body_mask=str(tmp_path / "body.png")))
    plain, cleared = perception(rendered[0]).masks, masked(rendered[0]).masks
    assert plain[360:].any()
    assert not cleared[360:].any()
    assert np.array_equal(cleared[:360], plain[:360])
    with pytest.raises(UnreadableImage, match="160x90, which is not the frame's shape"):
        masked(rendered[0][:, :1000])
