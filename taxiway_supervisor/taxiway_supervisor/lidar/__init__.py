"""From point clouds to obstacles, and their clearance to the swept path."""
