/* Starts one job under the launch contract, relays its streams, and clears up after it. */
#include "agent.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>

enum { INPUT, OUTPUT, ERRORS, CHILDREN, HARNESS, SOURCES, STREAMS = CHILDREN };

/* How long killed processes get to die, counted from the last that did. */
enum { DEATH_PATIENCE_MS = 10000 };

struct job {
    int view;
    const char *folder; /* At the same path for the agent and in the view. */
    uid_t user;
    gid_t group;
    mode_t umask;
    size_t limit_count;
    struct {
        int resource;
        struct rlimit values;
    } limits[RLIM_NLIMITS];
    char **arguments, **environment, **temporary_folders;
    const char *input;
    size_t input_size;

    pid_t pid;
    struct pollfd sources[SOURCES];
};

static char **take_list(void)
{
    size_t count = take_number();
    char **list = resize(NULL, (count + 1) * sizeof *list);
    for (size_t index = 0; index < count; index++)
        list[index] = take_text();
    list[count] = NULL;
    return list;
}

static void take_job(struct job *job)
{
    job->view = view_descriptor(take_number());
    job->folder = take_text();
    job->user = take_number();
    job->group = take_number();
    job->umask = take_number();
    job->limit_count = take_number();
    for (size_t index = 0; index < job->limit_count && index < RLIM_NLIMITS; index++) {
        job->limits[index].resource = take_number();
        job->limits[index].values.rlim_cur = take_number();
        job->limits[index].values.rlim_max = take_number();
    }
    job->arguments = take_list();
    job->environment = take_list();
    job->temporary_folders = take_list();
    job->input = take_bytes(&job->input_size);
}

/* Runs in a vfork child, hence the raw calls. Returns only on failure. */
static void become(const struct job *job, const int ends[STREAMS])
{
    sigset_t none = {0};
    for (int stream = 0; stream < STREAMS; stream++)
        if (dup2(ends[stream], stream) < 0)
            return;
    for (size_t index = 0; index < job->limit_count; index++)
        if (setrlimit(job->limits[index].resource, &job->limits[index].values) < 0)
            return;
    umask(job->umask);
    if (setns(job->view, CLONE_NEWNS) < 0 || chdir(job->folder) < 0 || setsid() < 0 ||
        setpriority(PRIO_PROCESS, 0, 0) < 0 || sigprocmask(SIG_SETMASK, &none, NULL) < 0 ||
        syscall(SYS_setgroups, 0, NULL) < 0 || syscall(SYS_setgid, job->group) < 0 ||
        syscall(SYS_setuid, job->user) < 0)
        return;
    execve(job->arguments[0], job->arguments, job->environment);
}

/* Readable whenever a child has ended. */
static int child_signals(void)
{
    static int signals;
    if (!signals) {
        sigset_t children = {0};
        sigaddset(&children, SIGCHLD);
        sigprocmask(SIG_BLOCK, &children, NULL);
        signals = signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK);
    }
    return signals;
}

static void close_stream(struct job *job, int stream)
{
    if (job->sources[stream].fd >= 0)
        close(job->sources[stream].fd);
    job->sources[stream].fd = -1;
}

static void feed(struct job *job)
{
    ssize_t wrote = job->input_size ? write(job->sources[INPUT].fd, job->input, job->input_size) : 0;
    if (wrote > 0) {
        job->input += wrote;
        job->input_size -= wrote;
    }
    if (!job->input_size || (wrote < 0 && errno != EAGAIN))
        close_stream(job, INPUT);
}

/* Returns 0, or why the program could not be started. */
static int start(struct job *job)
{
    static volatile int failure;
    int ends[STREAMS];
    for (int stream = 0; stream < STREAMS; stream++) {
        int pair[2];
        if (pipe2(pair, O_CLOEXEC) < 0 || fchown(pair[0], job->user, job->group) < 0)
            die("create a pipe");
        ends[stream] = pair[stream != INPUT];
        job->sources[stream] = (struct pollfd){pair[stream == INPUT], stream ? POLLIN : POLLOUT, 0};
        fcntl(job->sources[stream].fd, F_SETFL, O_NONBLOCK);
    }
    job->sources[CHILDREN] = (struct pollfd){child_signals(), POLLIN, 0};
    job->sources[HARNESS] = (struct pollfd){port, POLLIN, 0};
    feed(job);

    failure = 0;
    pid_t pid = vfork();
    if (pid == 0) {
        become(job, ends);
        failure = errno;
        _exit(127);
    }
    if (pid < 0)
        failure = errno;
    job->pid = pid;
    for (int stream = 0; stream < STREAMS; stream++)
        close(ends[stream]);
    return failure;
}

/* Returns whether there was anything to relay. */
static bool relay(struct job *job, int stream)
{
    static char chunk[CHUNK];
    if (job->sources[stream].fd < 0)
        return false;
    ssize_t got = read(job->sources[stream].fd, chunk, sizeof chunk);
    if (got == 0)
        close_stream(job, stream);
    if (got <= 0)
        return false;
    begin_event(stream == OUTPUT ? "stdout" : "stderr");
    put_bytes(chunk, got);
    end_event();
    return true;
}

static void acknowledge_children(void)
{
    struct signalfd_siginfo ignored;
    (void)!read(child_signals(), &ignored, sizeof ignored);
}

/* Orphans come to the agent too. Returns whether the job's first process was among the dead. */
static bool reap(const struct job *job, int *status)
{
    acknowledge_children();
    for (pid_t pid; (pid = waitpid(-1, status, WNOHANG | __WALL)) > 0;) {
        if (pid == job->pid && !WIFSTOPPED(*status))
            return true;
        pulse();
    }
    return false;
}

/* Returns false if the harness stopped the job, which is all that it can ask meanwhile. */
static bool supervise(struct job *job, int *status)
{
    while (!request_buffered()) {
        poll(job->sources, SOURCES, PULSE_MS / 4);
        if (job->sources[CHILDREN].revents && reap(job, status))
            return true;
        if (job->sources[HARNESS].revents & POLLIN)
            break;
        if (job->sources[INPUT].revents)
            feed(job);
        /* At once, so that it is not lost if the job goes on to panic the kernel. */
        for (int stream = OUTPUT; stream <= ERRORS; stream++)
            if (job->sources[stream].revents && relay(job, stream))
                flush();
        pulse();
    }
    return false;
}

/* Returns false if some process cannot be killed. */
static bool kill_all(void)
{
    bool killed = false;
    for (uint64_t last_death = now_ms(); now_ms() - last_death < DEATH_PATIENCE_MS; pulse()) {
        pid_t pid = waitpid(-1, NULL, WNOHANG | __WALL);
        if (pid < 0)
            return true;
        if (pid > 0)
            last_death = now_ms();
        if (pid == 0 && killed) {
            poll(&(struct pollfd){child_signals(), POLLIN, 0}, 1, PULSE_MS);
            acknowledge_children();
        }
        /* Once is enough: a process with this signal pending cannot complete a fork. */
        if (!killed)
            kill(-1, SIGKILL);
        killed = true;
    }
    return false;
}

static uint64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * UINT64_C(1000000000) + now.tv_nsec;
}

static void report_ending(const char *how, uint64_t number, uint64_t duration)
{
    begin_event("ended");
    put_text(how);
    put_number(number);
    put_number(duration);
    end_event();
}

/* Returns whether every process of the job is gone. */
static bool execute(struct job *job)
{
    int status = 0;
    uint64_t started = nanoseconds();
    errno = start(job);
    bool running = check(errno ? -1 : 0, "start", job->arguments[0]);
    begin_event("started");
    end_event();
    bool finished = running && supervise(job, &status);
    uint64_t duration = nanoseconds() - started;

    bool gone = kill_all();
    for (int stream = 0; stream < STREAMS; stream++) {
        while (stream != INPUT && relay(job, stream)) {}
        close_stream(job, stream);
    }
    if (finished && WIFEXITED(status))
        report_ending("exit", WEXITSTATUS(status), duration);
    else if (finished)
        report_ending("signal", WTERMSIG(status), duration);
    else if (running)
        report_ending("stopped", 0, duration);
    return gone;
}

bool run_job(void)
{
    struct job job;
    struct stat before, after;
    take_job(&job);
    stat(job.folder, &before);

    bool clean = execute(&job);
    check(sweep(job.folder, true) ? 0 : -1, "collect the files in", job.folder);
    /* The folder is the user's own, so the job could change it too. */
    clean = clean && !stat(job.folder, &after) && after.st_mode == before.st_mode &&
            listxattr(job.folder, NULL, 0) <= 0;
    for (char **folder = job.temporary_folders; *folder; folder++)
        clean = clean && sweep(*folder, false);

    free(job.arguments);
    free(job.environment);
    free(job.temporary_folders);
    return clean && !kernel_holds_traces(job.user);
}
