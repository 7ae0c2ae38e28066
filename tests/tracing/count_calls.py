"""Runs a program under cProfile, and prints the calls of each of its functions as the last line of output."""
import cProfile
import json
import os
import pstats
import runpy
import sys

folder = os.path.dirname(sys.argv[1])
sys.path.insert(0, folder)
profile = cProfile.Profile()
profile.runcall(runpy.run_path, sys.argv[1], run_name="__main__")
counts = {}
for (path, _, name), (_, calls, *_) in pstats.Stats(profile).stats.items():
    if os.path.normpath(path).startswith(os.path.normpath(folder)):
        counts[name] = counts.get(name, 0) + calls
print(json.dumps(counts))
