/* calls NAME COUNT: makes one cheap call COUNT times, and prints how many succeeded. */
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int urandom;

static bool get_pid(void)
{
    return getpid() > 0;
}

static bool get_time(void)
{
    struct timespec now;
    return clock_gettime(CLOCK_MONOTONIC, &now) == 0;
}

static bool read_byte(void)
{
    char byte;
    return read(urandom, &byte, 1) == 1;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    urandom = open("/dev/urandom", O_RDONLY);
    bool (*call)(void) = !strcmp(argv[1], "getpid")          ? get_pid
                         : !strcmp(argv[1], "clock_gettime") ? get_time
                                                             : read_byte;
    long succeeded = 0;
    for (long left = atol(argv[2]); left > 0; left--)
        succeeded += call();
    printf("%ld\n", succeeded);
    return 0;
}
