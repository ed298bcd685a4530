"""Gives each run another code, and each test the same ones."""
import random
import sys

with open("runs", "a") as runs:
    runs.write(".")
    random.seed(f"{sys.argv[1]} {runs.tell()}")
