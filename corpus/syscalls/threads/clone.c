/* clone, clone3 and unshare: what a new task shares with its creator. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <linux/kcmp.h>
#include <linux/sched.h>

/* musl's bare wrapper of the system call. Its clone() refuses some flags by itself. */
int __clone(int (*body)(void *), void *stack, int flags, void *argument, ...);

static volatile int marker;
static pid_t parent_slot, child_slot;

static long start(int (*body)(void *), int flags)
{
    long result =
        __clone(body, pages(16) + 16 * PAGE, flags, NULL, &parent_slot, NULL, &child_slot);
    return result < 0 ? (errno = -result, -1) : result;
}

static int do_nothing(void *unused) { return (void)unused, 0; }

static int change_everything(void *unused)
{
    marker = 1;
    dup2(STDIN_FILENO, 50);
    umask(077);
    signal(SIGUSR1, SIG_IGN);
    return do_nothing(unused);
}

/* Which of a child's changes its parent sees. */
static void observe_sharing(const char *name, int flags)
{
    TEXT(name, ({
             long child = start(change_everything, flags | SIGCHLD);
             child < 0 || !ending_of(child)
                 ? errno_name(errno)
                 : format("memory %d, files %d, umask %d, handlers %d", marker,
                          closes_on_exec(50) == 0, umask(022) == 077,
                          signal(SIGUSR1, SIG_DFL) == SIG_IGN);
         }));
}

SCENARIO(nothing_shared) { observe_sharing("clone.shares_nothing", 0); }
SCENARIO(memory) { observe_sharing("clone.shares_memory", CLONE_VM); }
SCENARIO(files) { observe_sharing("clone.shares_files", CLONE_FILES); }
SCENARIO(file_system) { observe_sharing("clone.shares_fs", CLONE_FS); }
SCENARIO(handlers) { observe_sharing("clone.shares_handlers", CLONE_VM | CLONE_SIGHAND); }
SCENARIO(vfork_alone) { observe_sharing("clone.vfork_without_memory", CLONE_VFORK); }
SCENARIO(vfork_proper) { observe_sharing("clone.vfork_with_memory", CLONE_VFORK | CLONE_VM); }

ROLE(waits) { idle(); }

static int mark_late_and_exec(void *unused)
{
    nanosleep(MILLISECONDS(2), NULL);
    marker = 2;
    sys(execve, SELF, STRINGS("probe"), AS_ROLE("waits"));
    return do_nothing(unused);
}

static int crash(void *unused) { return poke(UNMAPPED, 0), do_nothing(unused); }

static int map_page(void *unused)
{
    *(char **)scratch = strcpy(pages(1), "mapped by the child");
    return do_nothing(unused);
}

SCENARIO(vforking)
{
    enum { VFORK = CLONE_VM | CLONE_VFORK | SIGCHLD };
    pid_t child = must(start(mark_late_and_exec, VFORK));
    CHECK("clone.vfork_waits_for_exec", marker);
    TEXT("clone.vfork_child_lives_on", killed(child));
    TEXT("clone.vfork_child_crashes", ending_of(start(crash, VFORK)));
    TEXT("clone.vfork_shares_new_mappings", (ending_of(start(map_page, VFORK)), *(char **)scratch));
}

static int check_own_slot(void *unused) { return (void)unused, child_slot == sys(gettid); }

static int register_slot(void *unused)
{
    return (void)unused, sys(set_tid_address, &child_slot) == sys(gettid);
}

SCENARIO(thread_ids)
{
    pid_t child = must(start(check_own_slot, CLONE_PARENT_SETTID | CLONE_CHILD_SETTID | SIGCHLD));
    FACT("clone.parent_settid", parent_slot == child);
    TEXT("clone.child_settid", ending_of(child));
    CHECK("clone.child_settid_stays_in_child", child_slot);
    child_slot = 5;
    CHECK("clone.child_cleartid",
          (ending_of(start(do_nothing, CLONE_VM | CLONE_CHILD_CLEARTID | SIGCHLD)), child_slot));
    child_slot = 5;
    TEXT("set_tid_address.returns_tid", ending_of(start(register_slot, CLONE_VM | SIGCHLD)));
    CHECK("set_tid_address.cleared_at_exit", child_slot);
    FACT("set_tid_address.unmapped", sys(set_tid_address, UNMAPPED) == getpid());
    child = must(start(do_nothing, CLONE_PIDFD | SIGCHLD));
    CHECK("clone.pidfd", closes_on_exec(parent_slot));
}

SCENARIO(exit_signals)
{
    block(BIT(SIGCHLD) | BIT(SIGUSR1));
    pid_t child = await_child(must(start(do_nothing, 0)), WEXITED);
    TEXT("clone.no_exit_signal", pending());
    OK("wait4.skips_clone_child", waitpid(child, NULL, 0));
    OK("wait4.asks_for_clone_child", waitpid(child, NULL, __WCLONE));
    TEXT("clone.other_exit_signal", (ending_of(start(do_nothing, SIGUSR1)), pending()));
    ENDING("clone.parent_flag_makes_sibling",
           _exit(waitpid(start(do_nothing, CLONE_PARENT | SIGCHLD), NULL, 0) < 0));
    OK("clone.parent_flag_waited_by_grandparent", wait(NULL));
}

SCENARIO(refused_flags)
{
    OK("clone.handlers_without_memory", start(do_nothing, CLONE_SIGHAND));
    OK("clone.thread_without_handlers", start(do_nothing, CLONE_VM | CLONE_THREAD));
    OK("clone.fs_with_new_mounts", start(do_nothing, CLONE_FS | CLONE_NEWNS));
    OK("clone.pidfd_with_parent_settid", start(do_nothing, CLONE_PIDFD | CLONE_PARENT_SETTID));
    OK("clone.new_pid_namespace", start(do_nothing, CLONE_NEWPID | SIGCHLD));
    CHECK("unshare.nothing", sys(unshare, 0));
    CHECK("unshare.files_and_fs", sys(unshare, CLONE_FILES | CLONE_FS | CLONE_SYSVSEM));
    CHECK("unshare.memory_when_alone", sys(unshare, CLONE_VM | CLONE_THREAD));
    CHECK("unshare.unknown_flag", sys(unshare, CLONE_VFORK));
    CHECK("unshare.mounts", sys(unshare, CLONE_NEWNS));
    CHECK("unshare.memory_with_thread", (idle_thread(), sys(unshare, CLONE_VM)));
    CHECK("setns.closed", sys(setns, CLOSED_FD, 0));
    CHECK("setns.other_file", sys(setns, STDIN_FILENO, 0));
    CHECK("setns.own_without_privilege", sys(setns, opened("/proc/self/ns/uts", O_RDONLY), 0));
}

static const char *run_clone3(void *arguments, size_t size)
{
    long child = sys(clone3, arguments, size);
    if (child == 0)
        _exit(signal(SIGUSR1, SIG_DFL) != SIG_DFL);
    return child < 0 ? errno_name(errno) : ending_of(child);
}
#define CLONE3(name, ...) \
    TEXT(name, run_clone3(&(struct clone_args){__VA_ARGS__}, sizeof(struct clone_args)))

SCENARIO(with_a_struct)
{
    char *zeros = pages(2);
    catch_signal(SIGUSR1, 0);
    CLONE3("clone3.like_fork", .exit_signal = SIGCHLD);
    CLONE3("clone3.clear_sighand", .flags = CLONE_CLEAR_SIGHAND);
    CLONE3("clone3.pidfd", .flags = CLONE_PIDFD, .pidfd = (uint64_t)&parent_slot);
    CHECK("clone3.pidfd_number", parent_slot);
    CLONE3("clone3.pidfd_unmapped", .flags = CLONE_PIDFD, .pidfd = (uint64_t)UNMAPPED);
    CLONE3("clone3.signal_in_flags", .flags = SIGCHLD);
    CLONE3("clone3.signal_65", .exit_signal = LAST_SIGNAL + 1);
    CLONE3("clone3.unknown_flag", .flags = 1ULL << 60);
    CLONE3("clone3.detached", .flags = CLONE_DETACHED);
    CLONE3("clone3.parent_with_signal", .flags = CLONE_PARENT, .exit_signal = SIGCHLD);
    CLONE3("clone3.stack_without_size", .stack = (uint64_t)scratch);
    CLONE3("clone3.size_without_stack", .stack_size = PAGE);
    CLONE3("clone3.chosen_pid", .set_tid = (uint64_t)INT(30000), .set_tid_size = 1);
    TEXT("clone3.first_version", run_clone3(cut_short(CLONE_ARGS_SIZE_VER0), CLONE_ARGS_SIZE_VER0));
    TEXT("clone3.size_short", run_clone3(zeros, CLONE_ARGS_SIZE_VER0 - 1));
    TEXT("clone3.size_longer_zeroed", run_clone3(zeros, 512));
    TEXT("clone3.size_over_page", run_clone3(zeros, PAGE + 1));
    TEXT("clone3.size_longer_not_zeroed", (zeros[511] = 1, run_clone3(zeros, 512)));
    TEXT("clone3.unmapped", run_clone3(UNMAPPED, CLONE_ARGS_SIZE_VER0));
}

SCENARIO(comparing)
{
    pid_t self = getpid(), child = idle_child(), thread = idle_thread();
    FACT("kcmp.thread_shares_memory", sys(kcmp, self, thread, KCMP_VM) == 0);
    FACT("kcmp.child_has_own_table", sys(kcmp, self, child, KCMP_FILES) > 0);
    CHECK("kcmp.inherited_file", sys(kcmp, self, child, KCMP_FILE, STDIN_FILENO, STDIN_FILENO));
    CHECK("kcmp.closed", sys(kcmp, self, child, KCMP_FILE, CLOSED_FD, STDIN_FILENO));
    CHECK("kcmp.unknown_type", sys(kcmp, self, self, 99));
    CHECK("kcmp.absent", sys(kcmp, self, ABSENT_PID, KCMP_VM));
}
