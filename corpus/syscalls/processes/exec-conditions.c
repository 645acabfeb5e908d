/* Conditions under which Linux starts a program, and an emulator may be unable to start itself. */
#include "fixtures/tasks.h"

#include <sys/personality.h>

static rlim_t soft_limit(int resource)
{
    struct rlimit limit;
    must(getrlimit(resource, &limit));
    return limit.rlim_cur;
}

ROLE(quit) { _exit(9); }
ROLE(stack) { SAY("%ld", (long)soft_limit(RLIMIT_STACK)); }
ROLE(files) { SAY("%ld", (long)soft_limit(RLIMIT_NOFILE)); }
ROLE(space) { SAY("%ld", (long)soft_limit(RLIMIT_AS)); }
ROLE(persona) { SAY("%#x", personality(0xffffffff)); }

static void use_up_descriptors(void)
{
    set_limit(RLIMIT_NOFILE, 8);
    while (open("/", O_RDONLY) != -1) {}
}

static void *exec_after_leader(void *program)
{
    UNTIL(access(SELF, F_OK) == -1);
    exec(program, STRINGS("probe"), AS_ROLE("quit"));
    return NULL;
}

/* Execs with arguments that, with their pointers and the path, take up `size` bytes. */
static void exec_with_arguments_of(long size)
{
    enum { PIECE = 1000 };
    static char *arguments[4000];
    char *role = "PROBE_ROLE=quit", *filler = repeated('x', 2 * PIECE), **next = arguments;
    size -= sizeof SELF + sizeof role + strlen(role) + 1;
    for (; size > 2 * PIECE; size -= PIECE + 1 + sizeof *next)
        *next++ = filler + PIECE;
    *next = filler + 2 * PIECE - (size - 1 - sizeof *next);
    _exit(sys(execve, SELF, arguments, STRINGS(role)) ? errno : 0);
}

SCENARIO(argument_room)
{
    set_limit(RLIMIT_STACK, 1 << 20);
    ENDING("execve.arguments_fill_the_room", exec_with_arguments_of(256 << 10));
    ENDING("execve.arguments_one_byte_over", exec_with_arguments_of((256 << 10) + 1));
}

SCENARIO(conditions)
{
    OUTPUT("execve.tiny_stack_limit", set_limit(RLIMIT_STACK, 64 << 10), become("stack"));
    OUTPUT("execve.tiny_address_space", set_limit(RLIMIT_AS, 16 << 20), become("space"));
    OUTPUT("execve.no_free_descriptor", use_up_descriptors(), become("files"));
    OUTPUT("execve.legacy_layout", personality(ADDR_COMPAT_LAYOUT), become("persona"));
    copy_program("copy");
    ENDING("execve.after_main_thread_exits", start_thread(exec_after_leader, "copy"), sys(exit, 0));
}
