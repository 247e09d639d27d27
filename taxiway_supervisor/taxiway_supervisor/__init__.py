"""From doubt to a decision: modes, weather, teleoperation, LiDAR clearance and capture."""
