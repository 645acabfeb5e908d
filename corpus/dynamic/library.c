/* The shared library of the probes here. Its thread-local model comes from the build's flags. */
#include <stdio.h>
#include <stdlib.h>

#ifndef VERSION
#define VERSION 1
#endif

int library_constructions;
_Thread_local int library_counter = 40;
_Thread_local _Alignas(256) char library_aligned[300];
static _Thread_local int private_counter;

__attribute__((constructor)) static void construct(void)
{
    library_constructions++;
}

int library_version(void)
{
    return VERSION;
}

int library_count(void)
{
    return ++library_counter * 100 + ++private_counter;
}

void *library_aligned_address(void)
{
    return library_aligned;
}

/* Its arguments must survive the loader's lazy binding, in both kinds of register. */
double library_mix(int a, double b, long c, float d, int e, double f)
{
    char text[64];
    snprintf(text, sizeof text, "%.3f", a * b + c * d + e * f);
    return strtod(text, NULL);
}
