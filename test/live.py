"""Nodes as separate processes, and a probe that listens to them."""

import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager

import numpy as np
import pytest
import rclpy
from sensor_msgs.msg import Image
from taxiway_msgs.msg import Trust

from taxiway_core import topics


class Probe:
    def __init__(self, node):
        self.node, self.heard = node, defaultdict(list)

    def listen(self, kinds):
        for topic, kind in kinds.items():
            self.node.create_subscription(kind, topic, self.heard[topic].append, 500)

    def until(self, condition, seconds=90):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "timed out"
            rclpy.spin_once(self.node, timeout_sec=0.05)

    def call(self, kind, name, **fields):
        client = self.node.create_client(kind, name)
        self.until(client.service_is_ready)
        answer = client.call_async(kind.Request(**fields))
        self.until(answer.done)
        return answer.result()

    def camera(self, kind, topic, qos):
        """A function that sends a frame and returns its trust and its masks."""
        self.listen({topics.TRUST: Trust, topics.MASKS: Image})
        publisher = self.node.create_publisher(kind, topic, qos)
        self.until(publisher.get_subscription_count)
        trusts, masks = self.heard[topics.TRUST], self.heard[topics.MASKS]

        def send(**fields):
            message = kind(**fields)
            message.header.stamp.sec, message.header.frame_id = time.monotonic_ns() % 10**9, "lens"
            # Until discovery has ended on both sides, a frame or its answer may be lost.
            for _ in range(30):
                publisher.publish(message)
                patience = time.monotonic() + 2
                while time.monotonic() < patience:
                    rclpy.spin_once(self.node, timeout_sec=0.05)
                    if trusts and trusts[-1].header == message.header:
                        if not trusts[-1].readable:
                            return trusts[-1], None
                        if masks and masks[-1].header == message.header:
                            return trusts[-1], pixels(masks[-1])
            pytest.fail("the frame got no answer")

        return send


def pixels(image):
    return np.frombuffer(image.data, np.uint8).reshape(image.height, image.width, 3)


@contextmanager
def started(*words):
    process = subprocess.Popen(
        [sys.executable, "-m", *map(str, words)], stderr=subprocess.PIPE, text=True
    )
    try:
        yield process
    finally:
        process.terminate()
        errors = process.communicate(timeout=30)[1]
    assert "Traceback" not in errors
