"""Glandorf & Meurers (2024): generated examples, detectors trained on them, and controlled generation."""
