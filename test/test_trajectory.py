import csv
import re

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from taxiway_core.errors import InputError
from taxiway_core.stamps import stamp_ns
from taxiway_filter.maps import read_map
from taxiway_filter.rigid import planar_pose
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.trajectory.table import Table
from taxiway_sim import BUILT_IN_MAP
from taxiway_sim.taxi import Scenario

DESCRIPTION = """
frames: frames
poses: poses.csv
columns: {time: t, east: x, north: y, heading: hdg}
units: {time: ms, east: ft, north: ft, heading: deg}
origin: [47, 8]
"""
# North at 100 ft/s.
ROWS = [f"{100 * n},0,{10 * n},0" for n in range(12)]


def read(path, topic):
    with open_bag(path) as bag:
        return [message for _, _, message in bag.messages({topic})]


@pytest.fixture
def imported(taxiway, tmp_path):
    (tmp_path / "frames").mkdir()
    for n in range(12):
        cv2.imwrite(str(tmp_path / f"frames/{n}.png"), np.full((48, 64, 3), 20 * n, np.uint8))

    def run(description=DESCRIPTION, rows=ROWS, command=taxiway):
        (tmp_path / "poses.csv").write_text("\n".join(["t,x,y,hdg,file", *rows]))
        (tmp_path / "drive.yaml").write_text(description)
        return command("import-trajectory", tmp_path / "drive.yaml", "--out", tmp_path / "bag")

    return run


def levels_and_seconds(bag):
    images = read(bag, "/camera/image_raw/compressed")
    start_ns = stamp_ns(read(bag, "/odom")[0])
    return (
        [round(cv2.imdecode(image.data, cv2.IMREAD_GRAYSCALE).mean() / 20) for image in images],
        [(stamp_ns(image) - start_ns) / 1e9 for image in images],
    )


def test_units_are_converted_and_images_follow_their_numbers(imported, tmp_path):
    imported()
    last = read(tmp_path / "bag", "/odom")[-1]
    assert planar_pose(last.pose.pose) == pytest.approx((0, 33.528, np.pi / 2), abs=1e-3)
    assert last.twist.twist.linear.x == pytest.approx(30.48, abs=1e-3)
    assert levels_and_seconds(tmp_path / "bag") == (list(range(12)), [n / 10 for n in range(12)])


def test_a_column_says_when_each_image_was_taken(imported, tmp_path):
    rows = [*ROWS[:3], f"{ROWS[3]},D:\\taxi\\7.png", *ROWS[4:9], f"{ROWS[9]},2.png"]
    imported(DESCRIPTION.replace("time: t", "time: t, image: file"), rows[::-1])
    assert levels_and_seconds(tmp_path / "bag") == ([7, 2], [0.3, 0.9])


def test_a_video_keeps_its_own_timing(imported, tmp_path):
    video = cv2.VideoWriter(
        str(tmp_path / "taxi.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 5, (64, 48)
    )
    for n in range(4):
        video.write(np.full((48, 64, 3), 20 * n, np.uint8))
    video.release()
    imported(DESCRIPTION.replace("frames: frames", "frames: taxi.avi\nfirst_frame_s: 0.25"))
    assert levels_and_seconds(tmp_path / "bag") == ([0, 1, 2, 3], [0.25, 0.45, 0.65, 0.85])


@pytest.mark.parametrize(
    ("old", "new", "rows", "complaint"),
    [
        ("heading", "yaw", ROWS, "is not the way the vehicle moves"),
        (", heading: deg", "", ROWS, "units needs heading: one of deg, rad"),
        ("hdg", "psi", ROWS, "no column 'psi': its columns are t, x, y, hdg, file"),
        ("origin: [47, 8]", "", ROWS, "need `origin"),
        ("", "", ROWS[:5], "12 images and 5 rows"),
        ("", "", [*ROWS, "1200,0,NaN,0"], "line 14: north 'NaN' is not a plain number"),
        ("", "", [*ROWS, "1200,0,9000,0"], "line 14: east '0' is a leap"),
    ],
)
def test_a_mistake_is_named(imported, refusal, tmp_path, old, new, rows, complaint):
    assert complaint in imported(DESCRIPTION.replace(old, new), rows, refusal)
    assert not (tmp_path / "bag").exists()


@given(
    st.lists(st.tuples(st.integers(0, 2**61), st.floats(-1e6, 1e6)), min_size=2, max_size=5),
    st.sampled_from([(",", "."), (";", ","), ("\t", "."), (" ", ".")]),
    st.sampled_from(["", "\ufeff", "Taxi test, day 2\n\n"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path_factory, rows, style, title, newline):
    delimiter, point = style
    lines = [
        f"Speed{delimiter}T",
        f"m/s{delimiter}ns",
        *(f"{v!r}{delimiter}{t}".replace(".", point) for t, v in rows),
    ]
    path = tmp_path_factory.getbasetemp() / "table.csv"
    path.write_bytes((title + newline.join(lines)).encode())
    table = Table.read(path, {"time": "t", "speed": "speed"})
    assert list(zip(table.nanoseconds("time", "ns"), table.numbers("speed"), strict=True)) == rows


def test_a_thousands_point_is_not_taken_for_a_decimal_one(tmp_path):
    (tmp_path / "t.csv").write_text("t;x\n900;0,5\n1.000;0,75\n")
    table = Table.read(tmp_path / "t.csv", {"time": "t", "east": "x"})
    with pytest.raises(InputError, match=r"line 3: time '1\.000' has a point"):
        table.numbers("time")


def test_an_imported_taxi_is_localized_by_replay(taxiway, sample_bag, tmp_path):
    frame = read_map(BUILT_IN_MAP).frame
    images = read(sample_bag, "/camera/image_raw/compressed")
    files = {stamp_ns(image): f"{stamp_ns(image)}.jpg" for image in images}
    for image in images:
        (tmp_path / files[stamp_ns(image)]).write_bytes(image.data)
    with (tmp_path / "poses.csv").open("w") as file:
        writer = csv.writer(file)
        writer.writerow(["ns", "lat", "lon", "psi", "file"])
        for truth in read(sample_bag, "/ground_truth"):
            x, y, yaw = planar_pose(truth.pose.pose)
            writer.writerow(
                [stamp_ns(truth), *frame.to_wgs84(x, y), yaw, files.get(stamp_ns(truth))]
            )
    (tmp_path / "drive.yaml").write_text(
        f"frames: .\nposes: poses.csv\nmap: {BUILT_IN_MAP}\nfield_of_view_deg: 80\n"
        f"camera_mount: {list(Scenario.mount)}\nunits: {{time: ns, yaw: rad}}\n"
        "columns: {time: ns, latitude: lat, longitude: lon, yaw: psi, image: file}\n"
    )
    taxiway("import-trajectory", tmp_path / "drive.yaml", "--out", tmp_path / "bag")
    said = taxiway("replay", tmp_path / "bag", "--map", BUILT_IN_MAP, "--out", tmp_path / "out")
    frames, fused, lateral = re.match(r"(\d+) frames, (\d+) fused.*error (\S+) m", said).groups()
    assert int(frames) == len(images)
    assert int(fused) > len(images) / 2
    assert float(lateral) < 0.1
