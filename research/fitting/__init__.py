"""Fitting the weights that the tutor ships with."""
