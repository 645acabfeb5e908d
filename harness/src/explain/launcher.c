/* launcher DESCRIPTORS PROGRAM [ARGUMENT...]
 *
 * Runs a job under strace and writes the log, gzipped, to standard output. strace attaches from
 * outside, so the program still leads its own session and has pipes of its own to print to.
 * It also starts with DESCRIPTORS more files open. */
#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

static int must(int result, const char *what)
{
    if (result < 0)
        err(EXIT_FAILURE, "%s", what);
    return result;
}

static void make_pipe(int ends[2])
{
    must(pipe2(ends, O_CLOEXEC), "pipe");
}

static void discard_in_background(int source)
{
    if (must(fork(), "fork") == 0) {
        char buffer[4096];
        while (read(source, buffer, sizeof buffer) > 0)
            continue;
        _exit(0);
    }
    close(source);
}

/* Returns the write end of a pipe whose content is thrown away. */
static int make_sink(void)
{
    int ends[2];
    make_pipe(ends);
    discard_in_background(ends[READ_END]);
    return ends[WRITE_END];
}

static pid_t start_tool(char *const words[], int input, int output, int errors)
{
    pid_t tool = must(fork(), "fork");
    if (tool == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        execv(words[0], words);
        err(EXIT_FAILURE, "%s", words[0]);
    }
    return tool;
}

/* The program starts once a byte comes through the gate. */
static pid_t start_program(char **words, int extra_descriptors, int gate)
{
    int output = make_sink(), errors = make_sink();
    pid_t program = must(fork(), "fork");
    if (program > 0)
        return program;
    setsid();
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    char go;
    must(read(gate, &go, 1), "read");
    int null = must(open("/dev/null", O_WRONLY | O_CLOEXEC), "/dev/null");
    for (int extra = 1; extra <= extra_descriptors; extra++) {
        dup2(null, STDERR_FILENO + extra);
        fcntl(STDERR_FILENO + extra, F_SETFD, 0);
    }
    execv(words[0], words);
    _exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        errx(EXIT_FAILURE, "usage: launcher DESCRIPTORS PROGRAM [ARGUMENT...]");
    int gate[2], messages[2];
    make_pipe(gate);
    pid_t program = start_program(argv + 2, atoi(argv[1]), gate[READ_END]);

    char pid[16];
    snprintf(pid, sizeof pid, "%d", program);
    /* Not a pipe: waking a reader for each line costs an emulated machine dearly. */
    int log = must(memfd_create("log", MFD_CLOEXEC), "memfd_create");
    make_pipe(messages);
    char *strace_words[] = {"/usr/bin/strace", "-f", "-a0", "-s128", "-o/dev/stdout", "-p", pid, NULL};
    pid_t strace = start_tool(strace_words, STDIN_FILENO, log, messages[WRITE_END]);
    close(messages[WRITE_END]);

    char message[256] = "";
    FILE *from_strace = fdopen(messages[READ_END], "r");
    if (!fgets(message, sizeof message, from_strace) || !strstr(message, " attached"))
        errx(EXIT_FAILURE, "strace did not attach: %s", message);
    discard_in_background(messages[READ_END]);
    must(write(gate[WRITE_END], "", 1), "write");

    /* A job is over when its first process ends, whatever else still runs. */
    waitpid(program, NULL, 0);
    kill(strace, SIGTERM);
    waitpid(strace, NULL, 0);
    dup2(log, STDIN_FILENO);
    execl("/usr/bin/gzip", "gzip", "-1", NULL);
    err(EXIT_FAILURE, "gzip");
}
