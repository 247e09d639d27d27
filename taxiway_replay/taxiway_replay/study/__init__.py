"""Seeded taxis through the whole stack: does trust predict error, and do the bounds hold?"""
