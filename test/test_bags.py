"""Bags as recorders leave them: in each format, split, compressed, or cut off."""

import shutil
import sqlite3
from contextlib import closing

import pytest
import zstandard
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from conftest import rows
from faults import JPEG
from taxiway_core import topics
from taxiway_core.bags import TYPES
from taxiway_core.errors import InputError
from taxiway_replay.bags.bag import open_bag
from taxiway_replay.bags.catalogue import Catalogue, Topic
from taxiway_sim import BUILT_IN_MAP

MODES, PLUGINS = rosbag2.CompressionMode, rosbag2.StoragePlugin


@pytest.fixture(scope="module")
def stored(sample_bag):
    with open_bag(sample_bag) as bag:
        return [record[:4] for record in bag.records(bag.topics)]


def ros2(path, stored, plugin=PLUGINS.MCAP, mode=MODES.NONE):
    """With a topic that is empty, and one of a type that can't be parsed."""
    writer = rosbag2.Writer(path, version=8, storage_plugin=plugin)
    writer.set_compression(mode, rosbag2.CompressionFormat.ZSTD)
    with writer:
        kinds = {topic: kind for _, topic, kind, _ in stored}
        kinds["/camera/image_raw"] = topics.IMAGE_TYPES[0]
        made = {x: writer.add_connection(x, kind, typestore=TYPES) for x, kind in kinds.items()}
        odd = writer.add_connection("/can", "acme/msg/Bus", msgdef="?? what", rihs01="RIHS01_0")
        writer.write(odd, stored[0][0], b"\0\1\0\0odd")
        for ns, topic, _, data in stored:
            writer.write(made[topic], ns, data)
    return path


def ros1(path, stored, compression=None):
    types, writer = get_typestore(Stores.ROS1_NOETIC), rosbag1.Writer(path.with_suffix(".bag"))
    types.register(
        get_types_from_msg("geometry_msgs/TransformStamped[] transforms", "tf/tfMessage")
    )
    if compression:
        writer.set_compression(compression)
    with writer:
        kinds = {topic: kind for _, topic, kind, _ in stored} | {"/tf_static": "tf/msg/tfMessage"}
        made = {x: writer.add_connection(x[1:], kind, typestore=types) for x, kind in kinds.items()}
        for ns, topic, kind, data in stored:
            writer.write(made[topic], ns, TYPES.cdr_to_ros1(data, kind))
    return writer.path


def split(path, stored):
    path.mkdir()
    names = [f"taxi_{number}.mcap" for number in range(12)]
    for number, name in enumerate(names):
        part = stored[len(stored) * number // 12 : len(stored) * (number + 1) // 12]
        (ros2(path.parent / f"part{number}", part) / f"part{number}.mcap").rename(path / name)
    listing = f"rosbag2_bagfile_information:\n  relative_file_paths: {names}"
    (path / "metadata.yaml").write_text(listing)
    return path


FORMS = {
    "mcap": ros2,
    "mcap in zstd chunks": lambda *x: ros2(*x, mode=MODES.STORAGE),
    "mcap as one zstd file": lambda *x: ros2(*x, mode=MODES.FILE),
    "sqlite3": lambda *x: ros2(*x, PLUGINS.SQLITE3),
    "sqlite3 of zstd messages": lambda *x: ros2(*x, PLUGINS.SQLITE3, MODES.MESSAGE),
    "sqlite3 as one zstd file": lambda *x: ros2(*x, PLUGINS.SQLITE3, MODES.FILE),
    "ROS 1": ros1,
    "ROS 1 in lz4": lambda *x: ros1(*x, rosbag1.Writer.CompressionFormat.LZ4),
    "split": split,
}


def read(path):
    """Each message that we use, in an order that is the same in every format; and the damage."""
    with open_bag(path) as bag:
        assert bag.image_topic() == JPEG
        found = list(bag.raw(bag.topics.keys() - {"/can"}))
        assert [each[0] for each in found] == sorted(each[0] for each in found)
        return sorted(found), bag.damage


def data_files(path):
    return (
        sorted(x for x in path.iterdir() if x.name != "metadata.yaml") if path.is_dir() else [path]
    )


@pytest.mark.parametrize("form", FORMS)
def test_each_format_reads_the_same_by_folder_by_file_and_with_no_metadata(
    form, stored, sample_bag, tmp_path
):
    path, clean = FORMS[form](tmp_path / "taxi", stored), read(sample_bag)
    odd = tmp_path / "50% #1? Zürich"
    odd.mkdir()
    path = path.rename(odd / path.name)
    assert read(path) == clean
    if path.is_dir():
        assert read(path / "metadata.yaml") == clean
        (path / "metadata.yaml").write_text("")
        assert read(path) == clean
        (path / "metadata.yaml").unlink()
        assert read(path) == clean
    if form != "split":
        assert read(*data_files(path)) == clean


@pytest.mark.parametrize("tail", [b"", bytes(5000)])
@pytest.mark.parametrize("form", sorted(set(FORMS) - {"split"}))
def test_a_recording_that_was_cut_off_is_read_as_far_as_it_goes(
    form, tail, stored, sample_bag, tmp_path
):
    path = FORMS[form](tmp_path / "taxi", stored)
    (file,) = data_files(path)
    data = file.read_bytes()
    file.write_bytes(cut := data[: len(data) * 7 // 10] + tail)
    (found, damage), (clean, _) = read(path), read(sample_bag)
    # A compressed chunk, of a third of this bag, is whole or lost.
    least = 0.3 if form.endswith(("chunks", "lz4")) else 0.55
    assert least * len(clean) < len(found) < 0.75 * len(clean)
    assert len(set(found) - set(clean)) <= len(tail) // 100  # zeros may complete the last few
    assert f"{file.name} is cut off or damaged" in damage
    assert file.read_bytes() == cut


def test_a_ros_1_bag_that_was_never_closed_is_read(stored, sample_bag, tmp_path):
    data = bytearray(ros1(tmp_path / "taxi", stored).read_bytes())
    field = data.index(b"index_pos=") + len(b"index_pos=")
    index, data[field : field + 8] = int.from_bytes(data[field : field + 8], "little"), bytes(8)
    (tmp_path / "taxi.bag.active").write_bytes(data[:index])
    found, damage = read(tmp_path / "taxi.bag.active")
    assert (found, "cut off" in damage) == (read(sample_bag)[0], True)


def test_what_a_dead_recorder_left_in_sqlites_log_is_read(stored, sample_bag, tmp_path):
    (file,) = data_files(ros2(tmp_path / "taxi", stored, PLUGINS.SQLITE3))
    with closing(sqlite3.connect(file)) as database:
        late = database.execute("SELECT * FROM messages WHERE id > 900").fetchall()
        database.executescript("DELETE FROM messages WHERE id > 900; PRAGMA journal_mode = WAL")
        with database:
            database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?)", late)
        left = shutil.copytree(file.parent, tmp_path / "left")
    assert read(left) == read(sample_bag)


def test_replay_says_what_is_missing(taxiway, stored, tmp_path):
    path = split(tmp_path / "taxi", stored)
    (path / "taxi_11.mcap").unlink()
    (path / "taxi_10.mcap").write_bytes(b"")
    (path / "taxi_9.mcap").write_bytes((path / "taxi_9.mcap").read_bytes()[:150_000])
    taxiway("replay", path, "--map", BUILT_IN_MAP, "--out", tmp_path)
    frames, page = rows(tmp_path / "frames.csv"), (tmp_path / "report.html").read_text()
    assert 45 < len(frames) < 50
    assert frames[-1]["outcome"] == "fused"
    for said in ("taxi_11.mcap is missing", "taxi_10.mcap has no message", "taxi_9.mcap is cut"):
        assert said in page


@pytest.mark.parametrize("name", ["x.mcap", "x.db3", "x.bag", "x.mcap.zstd"])
@pytest.mark.parametrize("data", [b"", b"text" * 99, zstandard.compress(b"text")])
def test_a_file_that_is_no_bag_is_refused(name, data, tmp_path):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match="can't be read as a bag"), open_bag(tmp_path / name):
        pass


def catalogue(remaps, *names):
    kinds = {"compressed": topics.IMAGE_TYPES[1], "image_raw": topics.IMAGE_TYPES[0]}
    kinds |= {"compressedDepth": kinds["compressed"], "tf": topics.SENSOR_TYPES[topics.TF_STATIC]}
    kinds |= {name.rpartition("/")[2]: kind for name, kind in topics.SENSOR_TYPES.items()}
    known = {name: Topic(kinds[name.rpartition("/")[2]], False, False) for name in names}
    return [*Catalogue("it", known, remaps).remaps_for_nodes(topics.SENSOR_TYPES, []).values()]


def test_a_cameras_own_topics_go_with_it():
    two = [f"/{x}/{y}" for x in ("camera", "rear") for y in ("image_raw/compressed", "camera_info")]
    assert catalogue({}, *two) == two[:2]
    assert catalogue({topics.IMAGE: "/rear/image_raw"}, *two) == two[2:]
    front = [f"/front/image_raw{kind}" for kind in ("", "/compressed", "/compressedDepth")]
    assert catalogue({}, *front, "/a/tf", "/a/tf_static") == [front[0], "/a/tf_static"]
    tugs = [f"/{x}/{y}" for x in "ab" for y in ("camera/image_raw", "camera/camera_info", "odom")]
    assert catalogue({topics.IMAGE: tugs[3]}, *tugs) == tugs[3:]
    with pytest.raises(InputError, match="no topic /wheels: it has /camera"):
        catalogue({topics.WHEEL_ODOMETRY: "/wheels"}, *two)
    with pytest.raises(InputError, match="--remap /odom:=TOPIC with one of /a/odom, /b/odom"):
        catalogue({}, front[0], "/a/odom", "/b/odom")
