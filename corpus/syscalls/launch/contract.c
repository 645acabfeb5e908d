/* The launch itself. Every runner must start a test this way, or other differences mean nothing. */
#include "probe.h"

#include <sys/auxv.h>

extern char **environ;

IN_PLACE(arguments_and_environment)
{
    TEXT("argv.0", probe_argv[0]);
    FACT("argv.has_more", probe_argv[1] != NULL);
    /* By name, because the contract does not promise an order. */
    static const char *const names[] = {"HOME", "LANG", "PATH", "TZ"};
    FOR_EACH(name, names)
        TEXT(format("environment.%s", *name), getenv(*name) ?: "unset");
    int count = 0;
    while (environ[count])
        count++;
    CHECK("environment.count", count);
}

IN_PLACE(descriptors)
{
    int open_count = 0;
    for (int descriptor = 0; descriptor < 1024; descriptor++)
        open_count += fcntl(descriptor, F_GETFD) != -1;
    CHECK("descriptors.count", open_count);

    for (int descriptor = 0; descriptor < 3; descriptor++) {
        struct stat status;
        must(fstat(descriptor, &status));
        FACT(format("descriptor_%d.is_pipe", descriptor), S_ISFIFO(status.st_mode));
        FACT(format("descriptor_%d.is_own", descriptor), status.st_uid == getuid());
        OCTAL(format("descriptor_%d.flags", descriptor), sys(fcntl, descriptor, F_GETFL));
    }
    char byte;
    CHECK("stdin.read", read(STDIN_FILENO, &byte, 1));
}

IN_PLACE(signals)
{
    uint64_t blocked = 0, pending = 0, ignored = 0;
    must(sys(rt_sigprocmask, SIG_BLOCK, NULL, &blocked, sizeof blocked));
    must(sys(rt_sigpending, &pending, sizeof pending));
    for (int number = 1; number <= 64; number++) {
        /* The kernel's struct sigaction starts with the handler. */
        uintptr_t action[4] = {0};
        sys(rt_sigaction, number, NULL, action, sizeof ignored);
        ignored |= (uint64_t)(action[0] == (uintptr_t)SIG_IGN) << (number - 1);
    }
    HEX("signals.blocked", blocked);
    HEX("signals.pending", pending);
    HEX("signals.ignored", ignored);
    CHECK("signals.alarm", alarm(0));
}

IN_PLACE(process)
{
    FACT("user.is_root", getuid() == 0 || geteuid() == 0);
    FACT("user.is_setuid", getuid() != geteuid() || getgid() != getegid());
    CHECK("user.secure_execution", getauxval(AT_SECURE));
    /* The errno is the sandbox's: an ordinary user's namespace has no id 0, and gives EINVAL. */
    FACT("user.become_root", sys(setuid, 0) == 0);
    FACT("session.is_own", getsid(0) == getpid());
    FACT("group.is_own", getpgid(0) == getpid());
    OK("terminal.open", open("/dev/tty", O_RDWR));
    OK("children.wait", waitpid(-1, NULL, WNOHANG));
    OCTAL("umask", umask(022));
}

static const char *limit_text(rlim_t limit)
{
    return limit == RLIM_INFINITY ? "unlimited" : format("%llu", (unsigned long long)limit);
}

/* Left out are the limits that a host may have set lower than the contract asks. */
IN_PLACE(limits)
{
    static const struct {
        const char *name;
        int resource;
    } limits[] = {
        {"address_space", RLIMIT_AS}, {"core", RLIMIT_CORE},       {"cpu_time", RLIMIT_CPU},
        {"data", RLIMIT_DATA},        {"file_size", RLIMIT_FSIZE}, {"nice", RLIMIT_NICE},
        {"open_files", RLIMIT_NOFILE}, {"stack", RLIMIT_STACK},
    };
    FOR_EACH(limit, limits) {
        struct rlimit value;
        must(getrlimit(limit->resource, &value));
        TEXT(format("limit.%s", limit->name), limit_text(value.rlim_cur));
    }
}

IN_PLACE(folders)
{
    struct stat status;
    must(stat(".", &status));
    OCTAL("folder.mode", status.st_mode);
    FACT("folder.is_own", status.st_uid == getuid());

    int entries = 0;
    DIR *folder = opendir(".");
    while (folder && readdir(folder))
        entries++;
    CHECK("folder.entries", entries);

    must(stat(probe_argv[0], &status));
    OCTAL("program.mode", status.st_mode);
    OK("tmp.writable", access("/tmp", W_OK));
    OK("shm.writable", access("/dev/shm", W_OK));
    OK("stdout.reopen", open("/dev/stdout", O_WRONLY));
    OK("pseudo_terminal.open", posix_openpt(O_RDWR | O_NOCTTY));
}
