import csv
import os
import shutil
import signal
import threading
import time

import pytest
from distributed import Client, LocalCluster

from taxiway_sim import BUILT_IN_MAP


@pytest.fixture
def archive(sample_bag, tmp_path):
    for name in ("monday/=first", "monday/second", "third"):
        shutil.copytree(sample_bag, tmp_path / "bags" / name)
    shutil.copy(sample_bag / "sample.mcap", tmp_path / "bags" / "=lone.mcap")
    (tmp_path / "bags" / "broken.mcap").write_bytes(b"not a bag")
    return tmp_path / "bags"


def summary(folder):
    return list(csv.DictReader((folder / "summary.csv").read_text().splitlines()))


def test_an_archive_resumes_and_a_cluster_that_loses_a_worker_gives_the_same(
    taxiway, archive, tmp_path
):
    words = "evaluate", archive, "--map", BUILT_IN_MAP, "--out"
    assert "4 of 5" in taxiway(*words, tmp_path / "local")
    lone, broken, *others, overall = rows = summary(tmp_path / "local")
    assert (lone["bag"], broken["frames"], overall["frames"]) == ("'=lone.mcap", "", "240")
    assert "can't be read as a bag" in broken["problem"]
    replayed = taxiway("replay", archive / "third", "--map", BUILT_IN_MAP, "--out", tmp_path)
    lateral_m = float(replayed.partition("p95 error ")[2].split()[0])
    assert float(overall["lateral_p95_m"]) == pytest.approx(lateral_m, abs=0.002)
    assert {row["fused"] for row in (lone, *others)} == {overall["fused"]}

    lost, *kept = sorted((tmp_path / "local" / "bags").iterdir())
    before = [path.stat().st_mtime_ns for path in kept]
    lost.unlink()
    taxiway(*words, tmp_path / "local")
    assert [path.stat().st_mtime_ns for path in kept] == before
    assert summary(tmp_path / "local") == rows

    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **quiet) as cluster,
        Client(cluster) as client,
    ):
        pids, killed = client.run(os.getpid), []

        def kill_a_busy_worker():
            while not (busy := [x for x, tasks in client.processing().items() if len(tasks) > 1]):
                time.sleep(0.02)
            os.kill(pids[busy[0]], signal.SIGKILL)
            killed.append(busy[0])

        threading.Thread(target=kill_a_busy_worker, daemon=True).start()
        taxiway(*words, tmp_path / "cluster", "--cluster", cluster.scheduler_address)
    assert killed
    assert summary(tmp_path / "cluster") == rows


def test_a_folder_of_neither_kind_and_a_missing_map_are_refused(refusal, archive, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "nor any bag" in refusal("evaluate", tmp_path / "empty", "--out", tmp_path)
    assert "needs --out" in refusal("evaluate", archive)
    assert "no such map" in refusal("evaluate", archive, "--map", "nowhere", "--out", tmp_path)
