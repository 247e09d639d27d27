"""A replay rig: loops a bag's records in real time, through a fault that can be changed."""

import threading
import time
from collections import Counter
from contextlib import contextmanager

from rosgraph_msgs.msg import Clock

import faults
from taxiway_core import topics
from taxiway_core.bags import TYPES
from taxiway_core.inputs_node import message_type, qos
from taxiway_core.stamps import NS_PER_S


class Rig:
    """A fault may give bytes in place of a message. Set `seek_s` or `pause_s` to do that once."""

    def __init__(self, node, records):
        self._records, self.fault, self.sent = records, faults.silent(), Counter()
        self.seek_s, self.pause_s, self.laps = None, 0.0, 0
        kinds = {topic: message_type(message.__msgtype__) for _, topic, message in records}
        self.publishers = {
            topic: node.create_publisher(kind, topic, qos(50, True, topic == topics.TF_STATIC))
            for topic, kind in kinds.items()
        }
        self._clock, self._stop = node.create_publisher(Clock, "/clock", 1), threading.Event()

    def send(self, topic, message):
        if not isinstance(message, bytes):
            message = bytes(TYPES.serialize_cdr(message, message.__msgtype__))
        self.publishers[topic].publish(message)
        self.sent[topic] += 1

    @contextmanager
    def playing(self):
        thread = threading.Thread(target=self._loop)
        self._stop.clear()
        thread.start()
        try:
            yield
        finally:
            self._stop.set()
            thread.join()

    def _loop(self):
        while not self._stop.is_set():
            from_ns = self._records[0][0] + (self.seek_s or 0) * NS_PER_S
            self.seek_s, self.laps = None, self.laps + 1
            self._play([record for record in self._records if record[0] >= from_ns])

    def _play(self, records):
        started_s, clock, ticked_ns = time.monotonic(), Clock(), 0
        for ns, topic, message in records:
            started_s, self.pause_s = started_s + self.pause_s, 0.0
            wait_s = started_s + (ns - records[0][0]) / NS_PER_S - time.monotonic()
            if self._stop.wait(max(wait_s, 0)) or self.seek_s is not None:
                return
            if ns - ticked_ns >= NS_PER_S // 25:
                clock.clock.sec, clock.clock.nanosec = divmod(ticked_ns := ns, NS_PER_S)
                self._clock.publish(clock)
            for _, *spoilt in self.fault(ns, topic, message):
                self.send(*spoilt)
