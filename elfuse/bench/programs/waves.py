"""A discrete Fourier transform, through the C library's elementary functions."""

from math import cos, exp, hypot, log, pi, sin

COUNT = 1000
samples = [exp(-at / COUNT) * sin(at * 0.3) + log(at + 1) for at in range(COUNT)]
for frequency in range(COUNT):
    turn = 2 * pi * frequency / COUNT
    real = sum(sample * cos(turn * at) for at, sample in enumerate(samples))
    imaginary = sum(sample * sin(turn * at) for at, sample in enumerate(samples))
    print(f"{hypot(real, imaginary):.5f}")
