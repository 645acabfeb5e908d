/* A probe observes and prints; a real kernel decides what is right. See docs/writing-a-probe.md.
 *
 *     #include "probe.h"
 *
 *     SCENARIO(missing_files)
 *     {
 *         OK("openat.missing", sys(openat, AT_FDCWD, "absent", O_RDONLY));
 *         CHECK("read.closed_fd", sys(read, 99, NULL, 0));
 *     }
 *
 * Include this header first: it supplies main(). Each scenario runs in a child process, in an
 * empty folder. When a check kills that child or hangs, the signal or "hang" becomes its value,
 * and the scenario is replayed without it so that the checks after it are still made. A probe's
 * signal handlers and timers are therefore all its own. */
#ifndef PROBE_H
#define PROBE_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* ---- Parts of a probe. Each is followed by a function body. ---- */

/* Checks that share set-up. Whatever they change, create or start ends with the scenario. */
#define SCENARIO(name) PROBE_PART(name, PROBE_SCENARIO)
/* Checks on the original process and folder, which nothing guards or cleans up. */
#define IN_PLACE(name) PROBE_PART(name, PROBE_IN_PLACE)
/* What the program does instead of its checks when started with PROBE_ROLE=name. */
#define ROLE(name) PROBE_PART(name, PROBE_ROLE)

/* ---- Checks. Each prints one line. Those that take a number print errno's name for -1. ---- */

#define CHECK(name, ...) PROBE_OBSERVE(name, probe_number("%ld", (long)(__VA_ARGS__)))
#define HEX(name, ...) PROBE_OBSERVE(name, probe_number("%#lx", (long)(__VA_ARGS__)))
#define OCTAL(name, ...) PROBE_OBSERVE(name, probe_number("%#lo", (long)(__VA_ARGS__)))
/* "ok", for a result that differs from run to run: a descriptor, an address, a pid. */
#define OK(name, ...) PROBE_OBSERVE(name, probe_number("ok", (long)(__VA_ARGS__)))
/* "yes" or "no". */
#define FACT(name, ...) PROBE_OBSERVE(name, (__VA_ARGS__) ? "yes" : "no")
#define TEXT(name, ...) PROBE_OBSERVE(name, __VA_ARGS__)
#define SHOW(name, ...) PROBE_OBSERVE(name, format(__VA_ARGS__))
#define ERROR(name, ...) PROBE_OBSERVE(name, errno_name(__VA_ARGS__))
#define SIGNAL(name, ...) PROBE_OBSERVE(name, signal_name(__VA_ARGS__))
/* How a child process that runs the statements ends. */
#define ENDING(name, ...) PROBE_OBSERVE(name, ending_of(CHILD(__VA_ARGS__)))

/* ---- Tools. ---- */

/* A raw system call, with libc's -1 and errno. Arguments left out are zero. */
#define sys(...) PROBE_SYSCALL(SYS_##__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
/* Set-up: yields the result, or on -1 reports the failure and ends the scenario. */
#define must(...) probe_must((long)(__VA_ARGS__), #__VA_ARGS__)
/* Runs the statements in a child process, which then exits with 0. Yields its pid. */
#define CHILD(...)                    \
    ({                                \
        pid_t forked_ = must(fork()); \
        if (forked_ == 0) {           \
            __VA_ARGS__;              \
            _exit(0);                 \
        }                             \
        forked_;                      \
    })
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FOR_EACH(item, array) \
    for (__typeof__(&(array)[0]) item = (array); item < (array) + COUNT(array); item++)

/* The arguments of main(). */
static char **probe_argv;

/* Formats into one of several buffers that are used in turn: copy what must last. */
__attribute__((format(printf, 1, 2))) static inline char *format(const char *pattern, ...)
{
    static char buffers[32][1024];
    static _Atomic unsigned turn;
    char *buffer = buffers[turn++ % COUNT(buffers)];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(buffer, sizeof *buffers, pattern, arguments);
    va_end(arguments);
    return buffer;
}

#define PROBE_NAME(constant) [constant] = #constant

static inline const char *errno_name(int error)
{
#define N PROBE_NAME
    static const char *const names[] = {
        N(EPERM), N(ENOENT), N(ESRCH), N(EINTR), N(EIO), N(ENXIO), N(E2BIG), N(ENOEXEC), N(EBADF),
        N(ECHILD), N(EAGAIN), N(ENOMEM), N(EACCES), N(EFAULT), N(ENOTBLK), N(EBUSY), N(EEXIST),
        N(EXDEV), N(ENODEV), N(ENOTDIR), N(EISDIR), N(EINVAL), N(ENFILE), N(EMFILE), N(ENOTTY),
        N(ETXTBSY), N(EFBIG), N(ENOSPC), N(ESPIPE), N(EROFS), N(EMLINK), N(EPIPE), N(EDOM),
        N(ERANGE), N(EDEADLK), N(ENAMETOOLONG), N(ENOLCK), N(ENOSYS), N(ENOTEMPTY), N(ELOOP),
        N(ENOMSG), N(EIDRM), N(ENODATA), N(ETIME), N(EPROTO), N(EBADMSG), N(EOVERFLOW), N(EBADFD),
        N(ELIBBAD), N(EILSEQ), N(ENOTSOCK), N(EDESTADDRREQ), N(EMSGSIZE), N(EPROTOTYPE),
        N(ENOPROTOOPT), N(EPROTONOSUPPORT), N(ESOCKTNOSUPPORT), N(EOPNOTSUPP), N(EPFNOSUPPORT),
        N(EAFNOSUPPORT), N(EADDRINUSE), N(EADDRNOTAVAIL), N(ENETDOWN), N(ENETUNREACH),
        N(ECONNABORTED), N(ECONNRESET), N(ENOBUFS), N(EISCONN), N(ENOTCONN), N(ESHUTDOWN),
        N(ETOOMANYREFS), N(ETIMEDOUT), N(ECONNREFUSED), N(EHOSTUNREACH), N(EALREADY),
        N(EINPROGRESS), N(ESTALE), N(EDQUOT), N(ECANCELED), N(ENOKEY), N(EKEYEXPIRED),
        N(EKEYREVOKED), N(EOWNERDEAD), N(ENOTRECOVERABLE),
    };
#undef N
    return (unsigned)error < COUNT(names) && names[error] ? names[error] : format("%d", error);
}

static inline const char *signal_name(int number)
{
#define N PROBE_NAME
    static const char *const names[] = {
        "none", N(SIGHUP), N(SIGINT), N(SIGQUIT), N(SIGILL), N(SIGTRAP), N(SIGABRT), N(SIGBUS),
        N(SIGFPE), N(SIGKILL), N(SIGUSR1), N(SIGSEGV), N(SIGUSR2), N(SIGPIPE), N(SIGALRM),
        N(SIGTERM), N(SIGSTKFLT), N(SIGCHLD), N(SIGCONT), N(SIGSTOP), N(SIGTSTP), N(SIGTTIN),
        N(SIGTTOU), N(SIGURG), N(SIGXCPU), N(SIGXFSZ), N(SIGVTALRM), N(SIGPROF), N(SIGWINCH),
        N(SIGIO), N(SIGPWR), N(SIGSYS),
    };
#undef N
    if (number == -1)
        return errno_name(errno);
    return (unsigned)number < COUNT(names) ? names[number] : format("SIG%d", number);
}

/* A wait status in words. Whether a core was dumped is the host's choice, so it is left out. */
static inline const char *status_name(int status)
{
    if (WIFEXITED(status))
        return format("exit %d", WEXITSTATUS(status));
    if (WIFCONTINUED(status))
        return "continued";
    if (WIFSTOPPED(status))
        return format("stopped by %s", signal_name(WSTOPSIG(status)));
    return signal_name(WTERMSIG(status));
}

/* Waits for a child to end and says how it did. */
static inline const char *ending_of(pid_t child)
{
    int status;
    while (waitpid(child, &status, __WALL) < 0)
        if (errno != EINTR)
            return errno_name(errno);
    return status_name(status);
}

/* ---- The machinery behind the above. ---- */

#define PROBE_SYSCALL(number, a, b, c, d, e, f, ...) \
    syscall(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f))

#define PROBE_OBSERVE(name, ...)                      \
    do {                                              \
        struct probe_check check_;                    \
        if (probe_begin_check(&check_, name))         \
            probe_end_check(&check_, (__VA_ARGS__));  \
    } while (0)

#define PROBE_PART(name, kind)                                                 \
    static void probe_body_##name(void);                                       \
    __attribute__((constructor)) static void probe_register_##name(void)       \
    {                                                                          \
        static struct probe_part part = {#name, kind, probe_body_##name, NULL}; \
        *probe_last_part = &part;                                              \
        probe_last_part = &part.next;                                          \
    }                                                                          \
    static void probe_body_##name(void)

enum {
    PROBE_MAX_LOST = 64,
    /* A hang is counted in ticks, not by the clock, so that a stalled machine is not one. */
    PROBE_TICK_NS = 100 * 1000 * 1000,
    PROBE_HANG_TICKS = 40,
};

static struct probe_part {
    const char *name;
    enum { PROBE_SCENARIO, PROBE_IN_PLACE, PROBE_ROLE } kind;
    void (*body)(void);
    struct probe_part *next;
} *probe_parts, **probe_last_part = &probe_parts, *probe_current_part;

struct probe_check {
    unsigned ordinal; /* from 1 within its scenario */
    char name[124];
};

/* Shared with the supervising process, which uses it only to name and skip a lost check. */
static struct probe_progress {
    _Atomic unsigned begun;
    struct probe_check running;
    unsigned lost_count, lost[PROBE_MAX_LOST];
} probe_unsupervised, *probe_progress = &probe_unsupervised;

static inline void probe_write(const char *line)
{
    while (write(STDOUT_FILENO, line, strlen(line)) < 0 && errno == EINTR)
        continue;
}

static inline void probe_print(const char *name, const char *value)
{
    char line[2048];
    char *end = line + sprintf(line, "%s=", name);
    for (; *value && end < line + sizeof line - sizeof "\\xff\n"; value++) {
        unsigned char byte = *value;
        if (byte >= ' ' && byte <= '~' && byte != '\\')
            *end++ = byte;
        else
            end += sprintf(end, byte == '\n' ? "\\n" : "\\x%02x", byte);
    }
    strcpy(end, "\n");
    probe_write(line);
}

static inline const char *probe_number(const char *pattern, long number)
{
    return number == -1 && errno ? errno_name(errno) : format(pattern, number);
}

static inline bool probe_begin_check(struct probe_check *check, const char *name)
{
    check->ordinal = ++probe_progress->begun;
    for (unsigned i = 0; i < probe_progress->lost_count; i++)
        if (probe_progress->lost[i] == check->ordinal)
            return false;
    snprintf(check->name, sizeof check->name, "%s", name);
    probe_progress->running = *check;
    errno = 0;
    return true;
}

/* The checks up to this one were printed before the current replay. */
static inline unsigned probe_last_lost(void)
{
    return probe_progress->lost_count ? probe_progress->lost[probe_progress->lost_count - 1] : 0;
}

static inline void probe_end_check(const struct probe_check *check, const char *value)
{
    if (check->ordinal > probe_last_lost())
        probe_print(check->name, value ? value : "(null)");
    probe_progress->running.ordinal = 0;
}

/* Reports that a scenario did not run to its end. */
static inline void probe_report_abandoned(const char *why)
{
    probe_print(format("probe.%s", probe_current_part->name), why);
}

static inline long probe_must(long result, const char *source)
{
    if (result == -1) {
        probe_report_abandoned(format("%s from %s", errno_name(errno), source));
        probe_progress->running.ordinal = 0;
        _exit(0);
    }
    return result;
}

static inline void probe_remove_tree(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0)
        return;
    fchmodat(parent, name, S_IRWXU, 0);
    DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
    if (!folder)
        return;
    for (struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, ".."))
            probe_remove_tree(dirfd(folder), entry->d_name);
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}

/* Waits for a scenario's process. Returns NULL if it finished, or else what became of it. */
static inline const char *probe_supervise(pid_t child, const sigset_t *child_signal)
{
    unsigned begun = 0;
    for (int idle_ticks = 0; idle_ticks < PROBE_HANG_TICKS; idle_ticks++) {
        int status;
        if (waitpid(child, &status, WNOHANG) == child)
            return status || probe_progress->running.ordinal ? status_name(status) : NULL;
        if (begun != probe_progress->begun)
            idle_ticks = 0;
        begun = probe_progress->begun;
        const struct timespec tick = {.tv_nsec = PROBE_TICK_NS};
        if (sigtimedwait(child_signal, NULL, &tick) < 0 && errno == ENOSYS)
            nanosleep(&tick, NULL);
    }
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    return "hang";
}

static inline const char *probe_attempt(const struct probe_part *scenario)
{
    sigset_t child_signal, original_mask;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, &original_mask);
    probe_progress->begun = probe_progress->running.ordinal = 0;
    must(mkdir(scenario->name, S_IRWXU));
    pid_t child = CHILD({
        sigprocmask(SIG_SETMASK, &original_mask, NULL);
        setpgid(0, 0);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        umask(022);
        must(chdir(scenario->name));
        scenario->body();
    });
    const char *mishap = probe_supervise(child, &child_signal);
    kill(-child, SIGKILL);
    probe_remove_tree(AT_FDCWD, scenario->name);
    sigprocmask(SIG_SETMASK, &original_mask, NULL);
    return mishap;
}

static inline void probe_run_scenario(const struct probe_part *scenario)
{
    probe_progress = (void *)must(mmap(NULL, sizeof *probe_progress, PROT_READ | PROT_WRITE,
                                       MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    for (const char *mishap; (mishap = probe_attempt(scenario));) {
        const struct probe_check *check = &probe_progress->running;
        if (check->ordinal <= probe_last_lost() || probe_progress->lost_count == PROBE_MAX_LOST) {
            probe_report_abandoned(mishap);
            break;
        }
        probe_print(check->name, mishap);
        probe_progress->lost[probe_progress->lost_count++] = check->ordinal;
    }
    munmap(probe_progress, sizeof *probe_progress);
    probe_progress = &probe_unsupervised;
}

int main(int argc, char **argv)
{
    (void)argc;
    probe_argv = argv;
    const char *role = getenv("PROBE_ROLE");
    if (!role)
        probe_write("# probe: begin\n");
    for (struct probe_part *part = probe_parts; part; part = part->next) {
        if (role ? part->kind != PROBE_ROLE || strcmp(part->name, role) : part->kind == PROBE_ROLE)
            continue;
        probe_current_part = part;
        if (part->kind == PROBE_SCENARIO)
            probe_run_scenario(part);
        else
            part->body();
    }
    if (!role)
        probe_write("# probe: end\n");
    return 0;
}

#endif
