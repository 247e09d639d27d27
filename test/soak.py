"""The live nodes for a long time, on a looping bag with a fault every few seconds: `make soak`.

It fails on a crash, a NaN, memory that grows, or a frame that is not accounted for.
"""

import argparse
import math
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psutil
import rclpy
from nav_msgs.msg import Odometry
from taxiway_msgs.msg import Decision, Innovation, Integrity, Status, Trust

import faults
from faults import GNSS, INFO, JPEG, ODOMETRY
from live import Probe
from rig import Rig
from taxiway_cli.main import main as taxiway
from taxiway_cli.stack_node import isolate, ros_node, started
from taxiway_core import topics
from taxiway_sim import BUILT_IN_MAP

LIDAR = "/lidar_0/points"
FAULT_S, CALM_S, MOST_GROWTH_MB = (0.3, 2.0), (2.0, 6.0), 10


def corrupt(name):
    """Every fifth message is bytes that are no message."""
    return lambda ns, topic, m: [
        (ns, topic, b"\0\1\0\0" + b"\xff" * 30 if topic == name and random.random() < 0.2 else m)
    ]


def late(name):
    """Five at a time, the newest first."""
    held = []

    def fault(*record):
        if record[1] != name:
            return [record]
        held.append(record)
        return [held.pop() for _ in range(5)] if len(held) == 5 else []

    return fault


def scramble(image):
    image.data = image.data.copy()
    image.data[random.sample(range(len(image.data)), 20)] = random.randrange(256)


FAULTS = {
    "cut-off images": lambda: faults.cut_off(JPEG),
    "empty images": lambda: faults.setting(JPEG, data=np.zeros(0, np.uint8)),
    "flipped bytes in images": lambda: faults.changed(JPEG, scramble),
    "a frozen camera": faults.frozen,
    "a flood of frames": lambda: faults.repeated(JPEG, 8),
    "an all-zero K": lambda: faults.setting(INFO, k=np.zeros(9)),
    "a NaN K": lambda: faults.setting(INFO, k=np.full(9, np.nan)),
    "NaN speed": lambda: faults.speeding(math.nan),
    "infinite speed": lambda: faults.speeding(math.inf),
    "fixes at 0, 0": lambda: faults.setting(GNSS, latitude=0.0, longitude=0.0),
    "NaN fixes": lambda: faults.setting(GNSS, latitude=math.nan),
    "NaN covariances": lambda: faults.setting(GNSS, position_covariance=np.full(9, np.nan)),
    "fixes elsewhere": lambda: faults.setting(GNSS, latitude=46.001),
    "cut-off clouds": lambda: faults.cut_off(LIDAR),
    "huge clouds": lambda: faults.setting(LIDAR, width=10**9),
    **{
        f"{what} {topic}": lambda topic=topic, fault=fault: fault(topic)
        for topic in (JPEG, ODOMETRY, GNSS, LIDAR)
        for what, fault in {
            "silent": faults.silent,
            "corrupt": corrupt,
            "out of order": late,
            "zero stamps on": lambda topic: faults.restamped(topic, None),
            "future stamps on": lambda topic: faults.restamped(topic, 10**6),
            "past stamps on": lambda topic: faults.restamped(topic, -20),
        }.items()
    },
    "a pause": None,
    "a seek": None,
}
# The numbers that must always be finite.
NUMBERS = {
    topics.TRUST: (Trust, lambda x: [x.trust, x.lower_bound, x.epistemic, *x.class_trust]),
    topics.ODOMETRY: (Odometry, lambda x: [x.pose.pose.position.x, *x.pose.covariance]),
    topics.INTEGRITY: (Integrity, lambda x: [x.lateral_protection_m, x.longitudinal_protection_m]),
    topics.DECISION: (Decision, lambda x: [x.speed_limit_m_s, x.lateral_buffer_m]),
}


def own_mb(process):
    """Without the pages of files, which the system takes back as it likes."""
    memory = psutil.Process(process.pid).memory_info()
    return (memory.rss - memory.shared) / 1e6


class Soak:
    def __init__(self, node, records, processes):
        self.probe, self.rig, self.processes = Probe(node), Rig(node, records), processes
        self.heard, self.bad, self.injected, self.outcomes = (Counter() for _ in range(4))
        self.statuses, self.memory_mb = {}, []
        for topic, (kind, numbers) in NUMBERS.items():
            node.create_subscription(kind, topic, self.checker(topic, numbers), 200)
        node.create_subscription(
            Status, topics.STATUS, lambda x: self.statuses.update({x.node: x}), 9
        )
        node.create_subscription(
            Innovation, topics.INNOVATION, lambda x: self.outcomes.update([x.outcome]), 99
        )

    def checker(self, topic, numbers):
        def check(message):
            self.heard[topic] += 1
            self.bad[topic] += not np.isfinite(numbers(message)).all()

        return check

    def wait(self, seconds):
        end_s = time.monotonic() + seconds
        while time.monotonic() < end_s:
            rclpy.spin_once(self.probe.node, timeout_sec=0.05)
        for name, process in self.processes.items():
            if process.poll() is not None:
                sys.exit(f"the {name} node ended with status {process.poll()}")

    def run(self, seconds):
        rig, end_s = self.rig, time.monotonic() + seconds
        self.probe.until(lambda: len(self.statuses) == 3)
        self.probe.until(lambda: rig.publishers[JPEG].get_subscription_count() == 2)
        self.wait(2)
        with rig.playing():
            while time.monotonic() < end_s:
                self.wait(random.uniform(*CALM_S))
                self.memory_mb.append([own_mb(x) for x in self.processes.values()])
                self.inject(random.choice([*FAULTS]))
            self.wait(CALM_S[0])
        self.wait(3)

    def inject(self, name):
        self.injected[name] += 1
        if name == "a seek":
            self.rig.seek_s = random.randrange(25)
        elif name == "a pause":
            self.rig.pause_s = random.uniform(*FAULT_S)
        else:
            self.rig.fault = FAULTS[name]()
        self.wait(random.uniform(*FAULT_S))
        self.rig.fault = faults.silent()

    def verdict(self):
        """Prints the figures, and returns what is wrong."""
        sent, wrong = self.rig.sent[JPEG], []
        print(f"{self.injected.total()} faults of {len(self.injected)} kinds, {self.rig.laps} laps")
        print(f"{sent} frames sent; outcomes {dict(self.outcomes.most_common())}")
        print(f"{self.bad.total()} NaN or infinite in {self.heard.total()} messages")
        wrong += [f"NaN on {topic}" for topic in +self.bad]
        for name in ("perception", "filter"):
            status = self.statuses[f"/taxiway_{name}"]
            counts = status.handled, status.dropped, status.unreadable
            print(f"{name}: handled, dropped and unreadable {counts}; {status.skipped} skipped")
            wrong += [f"{name} accounts for {sum(counts)} of {sent}"] * (sum(counts) != sent)
            sent = status.handled + status.unreadable
        quarters = [np.median(part, axis=0) for part in np.array_split(self.memory_mb, 4)]
        for name, mb in zip(self.processes, np.transpose(quarters), strict=True):
            print(f"{name}: median MB in each quarter {mb.round().tolist()}")
            wrong += [f"{name} grows"] * bool(mb[3] - mb[1] > MOST_GROWTH_MB)
        return wrong + ["few frames were fused"] * (
            self.outcomes["fused"] < self.outcomes.total() / 3
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    minutes = parser.parse_args().minutes
    random.seed(0)
    isolate()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        weather = "--weather clear water night clear --route enter --lidars 1 --obstacles 6"
        taxiway(
            ["simulate", *f"--seconds 45 --size 1280x720 {weather}".split(), f"--out={folder}/bag"]
        )
        node = running.enter_context(ros_node("soak"))
        settings = {
            "perception": [],
            "filter": [f"map:={BUILT_IN_MAP}"],
            "supervisor": [f"lidar_topics:={LIDAR}", f"capture_folder:={folder}/captures"],
        }
        processes = {}
        for name, values in settings.items():
            options = [word for x in (*values, "use_sim_time:=true") for word in ("-p", x)]
            words = f"taxiway_{name}.node", "--ros-args", "--log-level", "error", *options
            processes[name] = running.enter_context(started(*words))
        soak = Soak(node, faults.read(Path(folder, "bag")), processes)
        soak.run(60 * minutes)
        sys.exit("; ".join(soak.verdict()) or None)


if __name__ == "__main__":
    main()
