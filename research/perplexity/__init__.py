"""Muñoz Sánchez, Dobnik & Volodina: how surprising a language model finds learners' texts."""
