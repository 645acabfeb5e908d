/* Which blocking calls a handler interrupts, and which start again under SA_RESTART. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <linux/futex.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/socket.h>

enum { TICKS_TO_RELEASE = 3 };

/* What the call under test waits for. */
static int fds[2], word;
static pid_t child;
static void (*release)(void);

static void release_in_time(int signal, siginfo_t *info, void *context)
{
    int error = errno;
    note_signal(signal, info, context);
    if (caught[signal] == TICKS_TO_RELEASE)
        release();
    errno = error;
}

/* A call that can restart is let through by a later tick; without SA_RESTART nothing lets it. */
#define RESTARTABLE(name, releaser, ...)                      \
    OK(name "_without_restart", INTERRUPTED(0, __VA_ARGS__)); \
    caught[SIGALRM] = 0;                                      \
    release = releaser;                                       \
    handle(SIGALRM, release_in_time, SA_RESTART);             \
    start_ticking();                                          \
    OK(name "_with_restart", __VA_ARGS__);                    \
    stop_ticking()

static void write_word(void) { write(fds[1], &(uint64_t){1}, 8); }
static void drain(void) { read(fds[0], scratch, sizeof scratch); }
static void end_child(void) { kill(child, SIGKILL); }
static void unlock(void) { close(fds[1]); }
static void open_other_end(void) { open("fifo", O_RDWR); }
static void change_word(void) { word = 1; }

SCENARIO(pipes)
{
    must(pipe(fds));
    RESTARTABLE("read.pipe", write_word, read(fds[0], scratch, 8));
    RESTARTABLE("readv.pipe", write_word, readv(fds[0], VECTOR({scratch, 8}), 1));
    fill(fds[1]);
    RESTARTABLE("write.pipe", drain, write(fds[1], "x", 1));
    must(mkfifo("fifo", 0600));
    RESTARTABLE("openat.fifo", open_other_end, open("fifo", O_RDONLY));
    fds[0] = fds[1] = must(eventfd(0, 0));
    RESTARTABLE("read.eventfd", write_word, read(fds[0], scratch, 8));
}

SCENARIO(sockets)
{
    must(socketpair(AF_UNIX, SOCK_STREAM, 0, fds));
    RESTARTABLE("recvfrom.unix", write_word, recv(fds[0], scratch, 8, 0));
    must(setsockopt(fds[0], SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){1000, 0},
                    sizeof(struct timeval)));
    OK("recvfrom.timeout_never_restarts", INTERRUPTED(SA_RESTART, recv(fds[0], scratch, 8, 0)));
}

SCENARIO(children)
{
    child = idle_child();
    RESTARTABLE("wait4.child", end_child, waitpid(child, NULL, 0));
    child = idle_child();
    RESTARTABLE("waitid.child", end_child, waitid(P_PID, child, &(siginfo_t){0}, WEXITED));
}

SCENARIO(locks)
{
    fds[0] = file_with("file", "");
    must(flock(fds[1] = opened("file", O_RDWR), LOCK_EX));
    RESTARTABLE("flock.held", unlock, flock(fds[0], LOCK_EX));
    must(fcntl(fds[1] = opened("file", O_RDWR), F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}));
    RESTARTABLE("fcntl.held", unlock, fcntl(fds[0], F_SETLKW, &(struct flock){.l_type = F_WRLCK}));
    OK("futex.timeout_never_restarts",
       INTERRUPTED(SA_RESTART, sys(futex, &word, FUTEX_WAIT, 0, LONG_WAIT)));
    RESTARTABLE("futex.wait", change_word, sys(futex, &word, FUTEX_WAIT, 0, NULL));
}

SCENARIO(never_restarted)
{
    int epoll = must(epoll_create1(0));
    OK("ppoll.never_restarts", INTERRUPTED(SA_RESTART, sys(ppoll, NULL, 0, NULL, NULL)));
    OK("pselect6.never_restarts",
       INTERRUPTED(SA_RESTART, sys(pselect6, 0, NULL, NULL, NULL, NULL, NULL)));
    OK("epoll_pwait.never_restarts",
       INTERRUPTED(SA_RESTART, sys(epoll_pwait, epoll, scratch, 1, -1, NULL)));
    OK("nanosleep.never_restarts", INTERRUPTED(SA_RESTART, sys(nanosleep, LONG_WAIT, NULL)));
    OK("clock_nanosleep.never_restarts",
       INTERRUPTED(SA_RESTART, sys(clock_nanosleep, CLOCK_MONOTONIC, 0, LONG_WAIT, NULL)));
    OK("rt_sigsuspend.never_restarts",
       INTERRUPTED(SA_RESTART, sys(rt_sigsuspend, SET(0), SET_SIZE)));
    OK("rt_sigtimedwait.never_restarts",
       INTERRUPTED(SA_RESTART, sys(rt_sigtimedwait, SET(BIT(SIGUSR1)), NULL, NULL, SET_SIZE)));
    CHECK("restart_syscall.nothing_to_restart", sys(restart_syscall));
}

SCENARIO(without_a_handler)
{
    signal(SIGALRM, SIG_IGN);
    start_ticking();
    CHECK("nanosleep.ignored_signal", sys(nanosleep, MILLISECONDS(8), NULL));
    block(BIT(SIGALRM));
    catch_signal(SIGALRM, 0);
    start_ticking();
    CHECK("ppoll.blocked_signal", sys(ppoll, NULL, 0, MILLISECONDS(8), NULL));
    CHILD();
    CHECK("nanosleep.default_sigchld", sys(nanosleep, MILLISECONDS(8), NULL));
    must(pipe(fds));
    child =
        CHILD(nanosleep(MILLISECONDS(10), NULL) ? _exit(errno) : _exit(read(fds[0], scratch, 8)));
    for (int i = 0; i < 20; i++) {
        must(kill(child, SIGSTOP));
        await_child(child, WSTOPPED | WEXITED);
        must(kill(child, SIGCONT));
        nanosleep(MILLISECONDS(1), NULL);
    }
    write_word();
    TEXT("restart_syscall.stop_and_continue_go_unnoticed", ending_of(child));
}
