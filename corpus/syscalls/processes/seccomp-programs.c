/* Which filter programs seccomp accepts, and what they compute. */
#include "fixtures/tasks.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>

#define PROGRAM(...)                                                   \
    (&(struct sock_fprog){COUNT(((struct sock_filter[]){__VA_ARGS__})), \
                          (struct sock_filter[]){__VA_ARGS__}})
#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define COMPUTE(operation, constant) BPF_STMT(BPF_ALU | (operation), constant)
#define RETURN(action) BPF_STMT(BPF_RET | BPF_K, action)
#define ALLOW RETURN(SECCOMP_RET_ALLOW)
/* Lets every call through but getppid. */
#define ON_GETPPID(...) \
    PROGRAM(LOAD(nr), BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_getppid, 1, 0), ALLOW, __VA_ARGS__)

static long install(unsigned flags, struct sock_fprog *program)
{
    must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
    return sys(seccomp, SECCOMP_SET_MODE_FILTER, flags, program);
}

#define TRY(name, ...) CHECK("seccomp." name, install(0, PROGRAM(__VA_ARGS__)))

SCENARIO(validation)
{
    TRY("no_final_return", LOAD(nr));
    TRY("jump_past_end", BPF_JUMP(BPF_JMP | BPF_JEQ, 0, 1, 0), ALLOW);
    TRY("load_past_data", BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 64), ALLOW);
    TRY("load_misaligned", BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 2), ALLOW);
    TRY("load_byte", BPF_STMT(BPF_LD | BPF_B | BPF_ABS, 0), ALLOW);
    TRY("divide_by_zero", COMPUTE(BPF_DIV, 0), ALLOW);
    TRY("remainder", COMPUTE(BPF_MOD, 3), ALLOW);
    TRY("shift_too_far", COMPUTE(BPF_LSH, 32), ALLOW);
    TRY("scratch_out_of_range", BPF_STMT(BPF_ST, 16), ALLOW);
    TRY("scratch_stored_on_one_path", BPF_JUMP(BPF_JMP | BPF_JEQ, 0, 1, 0), BPF_STMT(BPF_ST, 3),
        BPF_STMT(BPF_LD | BPF_MEM, 3), ALLOW);
    TRY("scratch_stored_first", BPF_STMT(BPF_ST, 3), BPF_STMT(BPF_LD | BPF_MEM, 3), ALLOW);
}

SCENARIO(arithmetic)
{
    must(install(0, ON_GETPPID(LOAD(args[1]), BPF_STMT(BPF_MISC | BPF_TAX, 0), LOAD(args[0]),
                               COMPUTE(BPF_MUL, 6), COMPUTE(BPF_DIV | BPF_X, 0),
                               COMPUTE(BPF_SUB, 1), COMPUTE(BPF_OR, SECCOMP_RET_ERRNO),
                               BPF_STMT(BPF_RET | BPF_A, 0))));
    CHECK("seccomp.computes_errno", sys(getppid, 7, 3));
    CHECK("seccomp.errno_zero", sys(getppid, 1, 6));
    ENDING("seccomp.zero_divisor_kills", sys(getppid, 1, 0));
}

SCENARIO(precedence)
{
    must(install(0, ON_GETPPID(RETURN(SECCOMP_RET_TRACE))));
    CHECK("seccomp.trace_without_tracer", sys(getppid));
    must(install(0, ON_GETPPID(RETURN(SECCOMP_RET_ERRNO | EIO))));
    must(install(0, ON_GETPPID(RETURN(SECCOMP_RET_ERRNO | EXDEV))));
    must(install(0, PROGRAM(ALLOW)));
    CHECK("seccomp.newest_of_strictest_wins", sys(getppid));
}

static void *ask_when_told(void *fd)
{
    await((long)fd, POLLIN);
    return (void *)(long)(sys(getppid) < 0 ? errno : 0);
}

static int errno_in_other_thread(unsigned flags)
{
    struct channel go = pipe_with("", 0);
    pthread_t thread = start_thread(ask_when_told, (void *)(long)go.reader);
    must(install(flags, ON_GETPPID(RETURN(SECCOMP_RET_ERRNO | EIO))));
    put(go.writer, "!");
    return join(thread);
}

SCENARIO(own_thread) { CHECK("seccomp.spares_other_thread", errno_in_other_thread(0)); }

SCENARIO(all_threads)
{
    ERROR("seccomp.tsync", errno_in_other_thread(SECCOMP_FILTER_FLAG_TSYNC));
    ENDING("seccomp.strict_after_filter", _exit(sys(seccomp, SECCOMP_SET_MODE_STRICT) ? errno : 0));
}

SCENARIO(strict)
{
    ENDING("seccomp.strict_allows_exit", sys(seccomp, SECCOMP_SET_MODE_STRICT), sys(exit, 4));
    ENDING("seccomp.strict_kills", sys(seccomp, SECCOMP_SET_MODE_STRICT), sys(getppid));
}
