/* Starts a program with ./library.so preloaded. Set from outside, LD_PRELOAD would hit an emulator. */
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    setenv("LD_PRELOAD", "./library.so", 1);
    execv(argv[1], argv + 1);
    return 127;
}
