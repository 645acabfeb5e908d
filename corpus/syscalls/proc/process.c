/* /proc describes the guest program: its names, state, signals and threads. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <elf.h>
#include <sys/auxv.h>
#include <sys/prctl.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STATE = 3,
    PARENT,
    GROUP,
    SESSION,
    NICENESS = 19,
    THREADS,
    CODE_START = 26,
    CODE_END,
    STACK_START,
    BLOCKED = 32,
    IGNORED,
    CAUGHT,
    EXIT_SIGNAL = 38,
    ARGUMENTS_START = 48,
    EXIT_CODE = 52
};

static const char *in_proc(pid_t task, const char *name)
{
    return format("/proc/%d/%s", task, name);
}

static char *whole(const char *path)
{
    int fd = opened(path, O_RDONLY);
    memset(scratch, 0, 2 * PAGE);
    drained(fd);
    close(fd);
    return scratch;
}

static const char *stat_field(pid_t task, int number)
{
    char *at = strrchr(whole(in_proc(task, "stat")), ')');
    for (int field = 2; at && field < number; field++)
        at = strchr(at + 1, ' ');
    return at ? format("%.*s", (int)strcspn(at + 1, " \n"), at + 1) : "absent";
}

static unsigned long stat_number(pid_t task, int number)
{
    return strtoul(stat_field(task, number), NULL, 10);
}

static const char *status_field(pid_t task, const char *name)
{
    char *line = strstr(whole(in_proc(task, "status")), format("%s:\t", name));
    return line ? format("%.*s", (int)strcspn(line + strlen(name) + 2, "\n"),
                         line + strlen(name) + 2)
                : "absent";
}

static const char *status_signals(pid_t task, const char *name)
{
    return set_names(strtoull(status_field(task, name), NULL, 16));
}

static int entries(const char *path)
{
    DIR *folder = opendir(path);
    int count = 0;
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    return folder ? closedir(folder), count : -1;
}

static void set_signal_state(void)
{
    catch_signal(SIGUSR1, 0);
    catch_signal(REALTIME_LOW, 0);
    signal(SIGBUS, SIG_IGN);
    block(BIT(SIGUSR2) | BIT(SIGTERM) | BIT(SIGSEGV));
    send_self(SIGTERM);
    raise(SIGUSR2);
}

ROLE(subject)
{
    set_signal_state();
    SAY("ready");
    idle();
}

static void describe_signals(const char *whose, pid_t task)
{
    static const char *const fields[] = {"SigPnd", "ShdPnd", "SigBlk", "SigIgn", "SigCgt"};
    FOR_EACH(field, fields)
        TEXT(format("proc.%s_status_%s", whose, *field), status_signals(task, *field));
    SHOW(format("proc.%s_stat_signals", whose), "%#lx %#lx %#lx", stat_number(task, BLOCKED),
         stat_number(task, IGNORED), stat_number(task, CAUGHT));
}

SCENARIO(own_process)
{
    pid_t self = getpid();
    FACT("proc.self_link", atoi(link_target("/proc/self")) == self);
    FACT("proc.thread_self_link",
         !strcmp(link_target("/proc/thread-self"), format("%d/task/%d", self, self)));
    TEXT("proc.own_comm", contents("/proc/self/comm"));
    TEXT("proc.own_cmdline", contents("/proc/self/cmdline"));
    FACT("proc.own_stat_pid", atoi(whole("/proc/self/stat")) == self);
    TEXT("proc.own_stat_state", stat_field(self, STATE));
    FACT("proc.own_stat_parent", stat_number(self, PARENT) == (unsigned)getppid());
    FACT("proc.own_stat_group", stat_number(self, GROUP) == (unsigned)getpgrp());
    FACT("proc.own_stat_session", stat_number(self, SESSION) == (unsigned)getsid(0));
    FACT("proc.own_stat_code", stat_number(self, CODE_START) <= (uintptr_t)entries &&
                                   (uintptr_t)entries < stat_number(self, CODE_END));
    FACT("proc.own_stat_stack", stat_number(self, STACK_START) == (uintptr_t)(probe_argv - 1));
    FACT("proc.own_stat_arguments", stat_number(self, ARGUMENTS_START) == (uintptr_t)probe_argv[0]);
    TEXT("proc.own_stat_exit_signal", stat_field(self, EXIT_SIGNAL));
    TEXT("proc.own_status_umask", (umask(027), status_field(self, "Umask")));
    TEXT("proc.own_status_tracer", status_field(self, "TracerPid"));
    TEXT("proc.own_status_capabilities", status_field(self, "CapEff"));
    FACT("proc.own_status_uid", (uid_t)atoi(status_field(self, "Uid")) == getuid());
    FACT("proc.own_status_size_is_small", atol(status_field(self, "VmSize")) < 64 * 1024);
    FACT("proc.own_statm_size_is_small", atol(whole("/proc/self/statm")) < 64 * 256);
    set_signal_state();
    describe_signals("own", self);
    set_limit(RLIMIT_AS, 1L << 40);
    CHECK("proc.own_limits", atol(strstr(whole("/proc/self/limits"), "Max address space") +
                                  sizeof "Max address space"));
    must(prctl(PR_SET_NAME, "a) b\nc"));
    SHOW("proc.renamed_stat", "%.10s", strchr(whole("/proc/self/stat"), '('));
    TEXT("proc.renamed_status", status_field(self, "Name"));
    put(opened("/proc/self/comm", O_WRONLY), "written");
    TEXT("proc.comm_is_writable", (prctl(PR_GET_NAME, scratch), scratch));
    probe_argv[0][0] = '#';
    SHOW("proc.cmdline_is_live", "%.1s", contents("/proc/self/cmdline"));
    TEXT("proc.own_stat_niceness", (setpriority(PRIO_PROCESS, 0, 19), stat_field(self, NICENESS)));
}

SCENARIO(auxiliary_vector)
{
    char **end = environ;
    while (*end)
        end++;
    Elf64_auxv_t *on_stack = (void *)(end + 1), *last = on_stack;
    while (last->a_type != AT_NULL)
        last++;
    long size = (char *)(last + 1) - (char *)on_stack;
    FACT("proc.auxv_size", read(opened("/proc/self/auxv", O_RDONLY), scratch, PAGE) == size);
    FACT("proc.auxv_as_on_stack", !memcmp(scratch, on_stack, size));
}

SCENARIO(other_process)
{
    struct channel output = pipe_with("", 0);
    copy_program("other-program");
    pid_t child =
        CHILD(dup2(output.writer, STDOUT_FILENO), exec("other-program", STRINGS("zero", "", "two"),
                                                       STRINGS("PROBE_ROLE=subject", "A=b")));
    read_text(output.reader);
    TEXT("proc.other_cmdline", contents(in_proc(child, "cmdline")));
    TEXT("proc.other_environ", contents(in_proc(child, "environ")));
    TEXT("proc.other_comm", contents(in_proc(child, "comm")));
    TEXT("proc.other_exe", strrchr(link_target(in_proc(child, "exe")), '/'));
    FACT("proc.other_exe_inode", fd_status(opened(in_proc(child, "exe"), O_RDONLY)).st_ino ==
                                     path_status("other-program").st_ino);
    TEXT("proc.other_cwd", strrchr(link_target(in_proc(child, "cwd")), '/'));
    CHECK("proc.other_descriptors", entries(in_proc(child, "fd")));
    CHECK("proc.other_tasks", entries(in_proc(child, "task")));
    FACT("proc.other_maps_name_program", strstr(whole(in_proc(child, "maps")), "/other-program\n"));
    describe_signals("other", child);
    TEXT("proc.other_exe_deleted",
         (unlink("other-program"), strrchr(link_target(in_proc(child, "exe")), '/')));
    must(kill(child, SIGSTOP));
    TEXT("proc.stopped_state", status_field(await_child(child, WSTOPPED), "State"));
    child = zombie(3);
    TEXT("proc.zombie_state", stat_field(child, STATE));
    TEXT("proc.zombie_exit_code", stat_field(child, EXIT_CODE));
    TEXT("proc.zombie_cmdline", contents(in_proc(child, "cmdline")));
    TEXT("proc.zombie_exe", link_target(in_proc(child, "exe")));
    int stale = opened(in_proc(child, "stat"), O_RDONLY);
    ending_of(child);
    TEXT("proc.reaped_lookup", contents(in_proc(child, "stat")));
    char first;
    CHECK("proc.reaped_open_file", sys(read, stale, &first, 1));
}

static void count_threads(const char *when)
{
    TEXT(format("proc.stat_threads_%s", when), stat_field(getpid(), THREADS));
    TEXT(format("proc.status_threads_%s", when), status_field(getpid(), "Threads"));
    CHECK(format("proc.tasks_%s", when), entries("/proc/self/task"));
}

static void *look_from_thread(void *unused)
{
    must(prctl(PR_SET_NAME, "worker"));
    TEXT("proc.thread_self_comm", contents("/proc/thread-self/comm"));
    TEXT("proc.self_comm_from_thread", contents("/proc/self/comm"));
    TEXT("proc.thread_self_exe", strrchr(link_target("/proc/thread-self/exe"), '/'));
    FACT("proc.thread_self_stat_tid", atoi(whole("/proc/thread-self/stat")) == sys(gettid));
    return unused;
}

SCENARIO(threads)
{
    count_threads("at_start");
    idle_thread();
    pid_t thread = idle_thread();
    count_threads("after_starting_two");
    ending_of(CHILD(count_threads("after_fork")));
    FACT("proc.thread_status_tgid", atoi(status_field(thread, "Tgid")) == getpid());
    TEXT("proc.thread_cmdline", contents(format("/proc/self/task/%d/cmdline", thread)));
    join(start_thread(look_from_thread, NULL));
}
