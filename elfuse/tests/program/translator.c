/* Started as a translator, prints its arguments. Otherwise, executes them. */
#include <stdio.h>
#include <sys/auxv.h>
#include <unistd.h>

#define AT_FLAGS_PRESERVE_ARGV0 1

int main(int argc, char **argv)
{
    if (getauxval(AT_FLAGS) != AT_FLAGS_PRESERVE_ARGV0) {
        execv(argv[1], argv + 1);
        perror(argv[1]);
        return 1;
    }
    for (int index = 1; index < argc; index++)
        printf("%s%c", argv[index], index + 1 < argc ? ' ' : '\n');
    return 0;
}
