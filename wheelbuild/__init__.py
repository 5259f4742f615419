"""Finds a C compiler for setup.py, or brings one."""
