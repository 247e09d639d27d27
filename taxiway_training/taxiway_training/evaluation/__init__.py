"""What `taxiway evaluate` reports."""
