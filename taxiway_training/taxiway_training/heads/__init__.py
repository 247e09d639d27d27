"""Trains the trust heads on a network that stays as it is."""
