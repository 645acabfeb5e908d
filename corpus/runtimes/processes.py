"""Subprocesses, forked workers, shared memory and a terminal."""

import mmap
import multiprocessing
import os
import pty
import subprocess
import sys

print(subprocess.check_output(["uname", "-m"]))
print(subprocess.run("tr a-z A-Z; exit 4", shell=True, input=b"piped", capture_output=True))
print(subprocess.run([sys.executable, "-c", "import os; os.abort()"]).returncode)
try:
    subprocess.run(["absent"])
except OSError as error:
    print(error)
try:
    subprocess.run(["sleep", "100"], timeout=0.1)
except subprocess.TimeoutExpired:
    print("timed out")

with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.starmap(pow, [(3, power, 1000003) for power in range(100, 105)]))

shared = mmap.mmap(-1, 6)
if os.fork() == 0:
    shared.write(b"shared")
    os._exit(0)
os.wait()
print(shared.read(), flush=True)

child, terminal = pty.fork()
if child == 0:
    os.execvp("sh", ["sh", "-c", "test -t 0 && echo terminal; exec sleep 100"])
print(os.fdopen(terminal, "rb", closefd=False).readline())
os.write(terminal, b"\x03")
print("after Ctrl-C", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
