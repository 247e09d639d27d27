"""From frames and a table of poses to a bag."""
