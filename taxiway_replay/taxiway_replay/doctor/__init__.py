"""Examines a bag or a live system, and says what to do about each fault."""
