"""The supervisor node: trust, the filter's outlook and clouds in; a decision and requests out."""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.serialization import serialize_message
from sensor_msgs.msg import CompressedImage, Image, PointCloud2
from std_srvs.srv import SetBool
from taxiway_msgs import msg
from taxiway_msgs.srv import Acknowledge

from taxiway_core import topics
from taxiway_core.conversion import value_of
from taxiway_core.grid import SHAPE, Grid
from taxiway_core.inputs_node import new_message, subscribe
from taxiway_core.node import TaxiwayNode, spin
from taxiway_core.stamps import NS_PER_S, stamp_ns
from taxiway_filter.estimate import Estimate, HoldShort, Integrity, Outcome, Outlook
from taxiway_supervisor.capture.capturer import Capturer, Heard
from taxiway_supervisor.decision import Mode
from taxiway_supervisor.lidar.lidar import Lidar
from taxiway_supervisor.markers import markers
from taxiway_supervisor.messages import decision_message, obstacles_message, request_message
from taxiway_supervisor.parameters import SupervisorParameters
from taxiway_supervisor.supervisor import Supervisor

_TICK_S, _RESEND_NS, _REDRAW_NS = 0.02, 35 * NS_PER_S // 1000, NS_PER_S // 5
_SMALL_MESSAGE_BYTES = 1000


class SupervisorNode(TaxiwayNode[SupervisorParameters]):
    def __init__(self) -> None:
        super().__init__("taxiway_supervisor", SupervisorParameters)
        self._supervisor = Supervisor(self.settings)
        self.advertise(dict.fromkeys((topics.DECISION, topics.TELEOPERATION, topics.OBSTACLES), 10))
        self.advertise({topics.MARKERS: 1})
        self._snapshot = CompressedImage()
        self._sent_ns = self._drawn_ns = 0
        self._sent_mode = Mode.NORMAL
        subscribe(self, msg.Trust, topics.TRUST, self._on_trust, 10)
        subscribe(self, msg.Outlook, topics.OUTLOOK, self._on_outlook, 10)
        subscribe(self, CompressedImage, topics.SNAPSHOT, partial(setattr, self, "_snapshot"), 1)
        self.create_service(SetBool, topics.CLEAR_TO_CROSS, self._on_clear)
        self.create_service(Acknowledge, topics.ACKNOWLEDGE, self._on_acknowledge)
        self.create_timer(_TICK_S, self._decide, clock=Clock(clock_type=ClockType.STEADY_TIME))

        # Clouds and captures take tens of milliseconds and more, so each has a thread.
        self._lidar, self._lidar_thread = Lidar(self.settings), ThreadPoolExecutor(1)
        self._sweeping: dict[str, tuple[int, Future[Any]]] = {}
        for topic in self.settings.lidars:
            self.listen({topic: topics.CLOUD_TYPE}, partial(self._on_cloud, topic), depth=1)
        if self.settings.lidars:
            self.listen_to_sensor(topics.TF_STATIC, self._lidar.transforms.add)
        self._capturer = self._start_capturing() if self.settings.capture_folder else None

    def _start_capturing(self) -> Capturer:
        capturer = Capturer(self.settings, lambda write: threading.Thread(target=write).start())

        def keep(topic: str, kind: str, message: Any) -> None:
            size = len(getattr(message, "data", ())) + _SMALL_MESSAGE_BYTES
            cdr = partial(serialize_message, message)
            time_ns = self.get_clock().now().nanoseconds
            capturer.add(time.monotonic_ns(), Heard(time_ns, topic, kind, size, cdr))

        def keep_image(message: Any) -> None:
            topic = topics.IMAGE if isinstance(message, Image) else topics.COMPRESSED_IMAGE
            keep(topic, f"sensor_msgs/msg/{type(message).__name__}", message)

        self.listen(self.camera_topics(), keep_image, depth=1)
        for topic, kind in topics.SENSOR_TYPES.items():
            self.listen_to_sensor(topic, partial(keep, topic, kind))
        return capturer

    def close(self) -> None:
        if self._capturer:
            self._capturer.finish()

    def _on_trust(self, trust: msg.Trust) -> None:
        planes = {
            k: getattr(trust.grid, k).reshape(SHAPE) for k in ("brightness", "pavement", "entropy")
        }
        grid = value_of(Grid, trust.grid, **planes) if trust.readable else None
        self._supervisor.on_trust(
            time.monotonic_ns(), trust.trust, trust.epistemic, trust.reason, grid
        )

    def _on_outlook(self, message: msg.Outlook) -> None:
        started_ns = time.monotonic_ns()
        path_m, base = message.path_m.reshape(-1, 2), message.header.frame_id
        estimate = Estimate(
            Outcome(message.outcome),
            integrity=value_of(Integrity, message.integrity),
            hold_short=value_of(HoldShort, message.hold_short),
            outlook=value_of(Outlook, message, base_frame=base, path_m=path_m),
        )
        self._supervisor.health.on_clock(started_ns, self.get_clock().now().nanoseconds)
        self._supervisor.on_estimate(started_ns, stamp_ns(message), estimate)
        self._sent_ns = 0
        self._decide()
        self.tally.finished(True, (time.monotonic_ns() - started_ns) / 1e6)

    def _on_cloud(self, topic: str, cloud: PointCloud2) -> None:
        """One that comes while the last is still being worked on is dropped."""
        self._collect_clouds()
        if (outlook := self._supervisor.estimate.outlook) and topic not in self._sweeping:
            work = partial(self._lidar.add, topic, cloud, outlook, self._supervisor.stamp_ns)
            self._sweeping[topic] = self._supervisor.stamp_ns, self._lidar_thread.submit(work)

    def _collect_clouds(self) -> None:
        for topic, (at_ns, work) in list(self._sweeping.items()):
            if work.done():
                del self._sweeping[topic]
                self._supervisor.on_cloud(time.monotonic_ns(), topic, found := work.result())
                if isinstance(found, list) and self.is_heard(topics.OBSTACLES):
                    message = obstacles_message(new_message, at_ns, self._supervisor.frame, found)
                    self.send({topics.OBSTACLES: message})

    def _decide(self) -> None:
        self._collect_clouds()
        supervisor, now_ns = self._supervisor, time.monotonic_ns()
        clock_ns = self.get_clock().now().nanoseconds
        supervisor.health.on_clock(now_ns, clock_ns)
        decision = supervisor.decide(now_ns)
        if decision.mode == self._sent_mode and now_ns - self._sent_ns < _RESEND_NS:
            return
        self._sent_ns, self._sent_mode = now_ns, decision.mode
        self.send({topics.DECISION: decision_message(new_message, clock_ns, decision, supervisor)})
        for request in supervisor.requests.update(now_ns, decision.findings):
            message = request_message(new_message, clock_ns, request, supervisor)
            message.snapshot = self._snapshot
            self.send({topics.TELEOPERATION: message})
        if now_ns - self._drawn_ns > _REDRAW_NS and self.is_heard(topics.MARKERS):
            self._drawn_ns = now_ns
            self.send({topics.MARKERS: markers(new_message, decision, supervisor)})
        problems = [f"{decision.mode.word}: {decision.reasons[0]}"] if decision.mode else []
        if self._capturer:
            self._capturer.on_decision(now_ns, decision, supervisor)
            problems += filter(None, [self._capturer.problem])
        self.problem = "; ".join(problems)
        self.is_failing = decision.mode is Mode.EMERGENCY

    def _on_clear(self, request: Any, response: Any) -> Any:
        answer = self._supervisor.holding.clear(time.monotonic_ns(), request.data)
        response.success, response.message = answer
        return response

    def _on_acknowledge(self, request: Any, response: Any) -> Any:
        response.success, response.message = self._supervisor.requests.acknowledge(request.id)
        return response


def main() -> None:
    spin(SupervisorNode)


if __name__ == "__main__":
    main()
