"""Measuring the tutor on held-out data."""
