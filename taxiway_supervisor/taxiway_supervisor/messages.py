"""The supervisor's outputs as messages, for the node and for a bag alike."""

from typing import Any

from taxiway_core import topics
from taxiway_core.conversion import New, filled, output
from taxiway_core.stamps import NS_PER_S
from taxiway_supervisor.decision import VALID_S, Decision
from taxiway_supervisor.lidar.obstacle import Obstacle
from taxiway_supervisor.supervisor import Supervisor
from taxiway_supervisor.teleoperation import Request


def decision_message(new: New, now_ns: int, decision: Decision, supervisor: Supervisor) -> Any:
    message = output(new, topics.DECISION, now_ns, supervisor.frame, decision, valid_for_s=VALID_S)
    message.frame_stamp.sec, message.frame_stamp.nanosec = divmod(supervisor.stamp_ns, NS_PER_S)
    message.mode, message.level = decision.mode.word, int(decision.mode)
    message.reasons, message.causes = decision.reasons, [each.cause for each in decision.findings]
    return message


def request_message(new: New, now_ns: int, request: Request, supervisor: Supervisor) -> Any:
    return output(new, topics.TELEOPERATION, now_ns, supervisor.frame, request)


def obstacles_message(new: New, stamp_ns: int, frame: str, found: list[Obstacle]) -> Any:
    each = [filled(new("taxiway_msgs/msg/Obstacle"), obstacle) for obstacle in found]
    return output(new, topics.OBSTACLES, stamp_ns, frame, obstacles=each)
