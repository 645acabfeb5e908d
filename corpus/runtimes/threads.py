"""Threads, their signals, and an event loop."""

import asyncio
import hashlib
import signal
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor


def digest(seed):
    # Both calls release the interpreter's lock.
    return hashlib.sha256(zlib.compress(bytes(range(seed, 256)) * 2000)).hexdigest()[:16]


with ThreadPoolExecutor(4) as pool:
    print(*pool.map(digest, range(8)))

total = 0
lock = threading.Lock()


def add():
    global total
    for _ in range(2000):
        with lock:
            total += 1


adders = [threading.Thread(target=add) for _ in range(4)]
for adder in adders:
    adder.start()
for adder in adders:
    adder.join()
print("total", total)

signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
waiter = threading.Thread(target=lambda: print(repr(signal.sigwait([signal.SIGUSR1]))))
waiter.start()
signal.pthread_kill(waiter.ident, signal.SIGUSR1)
waiter.join()


async def shout(reader, writer):
    writer.write((await reader.readline()).upper())
    writer.close()


async def converse():
    async with await asyncio.start_server(shout, "127.0.0.1", 0) as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        writer.write(b"over loopback\n")
        print(await reader.read())
        writer.close()


asyncio.run(converse())
