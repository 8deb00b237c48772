"""Every speed table. Name some to run only those: `python -m benchmarks play kills`."""

import os
import platform
import sys
from importlib import import_module

TABLES = ("play", "commands", "speech", "growth", "kills", "cast", "town", "reach")

if unknown := set(sys.argv[1:]) - set(TABLES):
    sys.exit(f"No such table: {', '.join(sorted(unknown))}. There are: {', '.join(TABLES)}.")
print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for table in sys.argv[1:] or TABLES:
    print(flush=True)
    import_module(f"benchmarks.{table}").report()
