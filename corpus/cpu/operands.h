/* Seeded operands that crowd around the edges: limits, ties, shift counts, denormals and NaNs. */
#ifndef OPERANDS_H
#define OPERANDS_H

#include "machine.h"

static uint64_t random_state;

/* SplitMix64. */
static inline uint64_t random_bits(void)
{
    uint64_t mixed = random_state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

static inline unsigned below(unsigned limit)
{
    return (random_bits() >> 32) * limit >> 32;
}

static inline int around_zero(unsigned reach)
{
    return (int)below(2 * reach + 1) - (int)reach;
}

static inline uint64_t ones(unsigned count)
{
    return UINT64_MAX >> (64 - count);
}

static inline uint64_t edge_integer(unsigned bits)
{
    uint64_t power = (uint64_t)1 << below(bits);
    switch (below(8)) {
    case 0: return around_zero(1);
    case 1: return around_zero(bits + 2);
    case 2: return ((uint64_t)1 << (bits - 1)) + around_zero(1);
    case 3: return power + around_zero(1);
    case 4: return -power + around_zero(1);
    case 5: return random_bits() & (power - 1);
    default: return random_bits();
    }
}

static inline uint64_t edge_float(unsigned bits)
{
    /* Where conversions to integers and to narrower formats change their behaviour. */
    static const int landmarks[] = {-149, -126, -24, -14, 15, 16, 23, 31, 32, 52, 63, 64, 127};
    unsigned fraction_bits = bits == 16 ? 10 : bits == 32 ? 23 : 52;
    int top = ones(bits - 1 - fraction_bits), bias = top / 2, exponent;
    switch (below(10)) {
    case 0: exponent = 0; break;
    case 1: exponent = top; break;
    case 2: exponent = below(3); break;
    case 3: exponent = top - 1 - below(3); break;
    case 4: exponent = bias + landmarks[below(COUNT(landmarks))] - below(2); break;
    case 5: exponent = below(top); break;
    case 6: exponent = bias + around_zero(fraction_bits); break;
    default: exponent = bias + around_zero(2);
    }
    uint64_t fraction = random_bits();
    switch (below(6)) {
    case 0: fraction = 0; break;
    case 1: fraction = around_zero(2); break;
    case 2: fraction <<= below(fraction_bits); break;
    case 3: fraction = edge_integer(fraction_bits); break;
    }
    return (uint64_t)below(2) << (bits - 1) | (uint64_t)(exponent & top) << fraction_bits |
           (fraction & ones(fraction_bits));
}

enum pool { BYTES, HALVES, WORDS, DOUBLEWORDS, FLOAT16, FLOAT32, FLOAT64, POOLS };
enum { POOL_VECTORS = 512 };

/* A register file is a window on one of these. */
static vector pools[POOLS][POOL_VECTORS];

static inline void fill_pool(enum pool pool)
{
    bool floats = pool >= FLOAT16;
    unsigned bits = floats ? 16 << (pool - FLOAT16) : 8 << pool;
    for (unsigned index = 0; index < POOL_VECTORS; index++) {
        vector value = 0, neighbour = index < 4 ? 0 : pools[pool][index - 1 - below(4)];
        for (unsigned shift = 0; shift < 128; shift += bits) {
            uint64_t lane = floats ? edge_float(bits) : edge_integer(bits);
            /* Lanes that nearly equal, or nearly cancel, those of a nearby register. */
            if (below(5) == 0) {
                lane = (uint64_t)(neighbour >> shift) + around_zero(1);
                lane ^= (uint64_t)below(2) << (bits - 1);
            }
            value |= (vector)(lane & ones(bits)) << shift;
        }
        pools[pool][index] = value;
    }
}

static inline const vector *window_on(enum pool pool)
{
    return pools[pool] + below(POOL_VECTORS - REGISTERS);
}

/* The default mode half of the time; else any rounding, FZ, DN and AHP. */
static inline uint64_t random_fpcr(void)
{
    return below(2) ? 0 : below(32) << 22;
}

#endif
