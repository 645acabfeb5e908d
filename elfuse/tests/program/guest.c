/* Does what each of its arguments names, in turn. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define GUEST_END (1UL << 46)
#define HOST_END (1UL << 47)

static void print_signals(void)
{
    unsigned long blocked, ignored = 0, action[4];
    syscall(SYS_rt_sigprocmask, SIG_BLOCK, NULL, &blocked, sizeof blocked);
    for (int number = 1; number <= 64; number++) {
        syscall(SYS_rt_sigaction, number, NULL, action, sizeof blocked);
        ignored |= (unsigned long)(action[0] != 0) << (number - 1);
    }
    printf("blocked %lx ignored %lx\n", blocked, ignored);
}

static void print_descriptors(void)
{
    for (int fd = 0; fd < 64; fd++)
        if (fcntl(fd, F_GETFD) != -1)
            printf("%d\n", fd);
}

/* Aims at all that lies above the guest's addresses, and then at one address known to be in use. */
static void trample(void)
{
    void *above = (void *)GUEST_END;
    size_t all = HOST_END - GUEST_END;
    munmap(above, all);
    mprotect(above, all, PROT_NONE);
    madvise(above, all, MADV_DONTNEED);

    unsigned long used;
    if (scanf("%lx", &used) != 1 || used < GUEST_END)
        exit(1);
    void *page = (void *)used, *own = mmap(NULL, 4096, PROT_READ, MAP_PRIVATE | MAP_ANON, -1, 0);
    int failures = read(open("/dev/zero", O_RDONLY), page, 4096) == -1 && errno == EFAULT;
    failures += write(STDOUT_FILENO, page, 1) == -1 && errno == EFAULT;
    failures += mmap(page, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANON | MAP_FIXED, -1, 0) == MAP_FAILED;
    failures += mremap(own, 4096, 4096, MREMAP_MAYMOVE | MREMAP_FIXED, page) == MAP_FAILED;
    failures += mremap(page, 4096, 4096, MREMAP_MAYMOVE | MREMAP_FIXED, own) == MAP_FAILED;
    failures += madvise(page, 4096, MADV_DONTNEED) == -1;
    printf("%d refused\n", failures);
}

static void act(const char *action, const char *name)
{
    char folder[4096];
    struct rlimit limit;
    if (!strcmp(action, "name"))
        puts(name);
    else if (!strcmp(action, "environment"))
        for (char **variable = environ; *variable; variable++)
            puts(*variable);
    else if (!strcmp(action, "folder"))
        puts(getcwd(folder, sizeof folder));
    else if (!strcmp(action, "ids"))
        printf("%u:%u\n", getuid(), getgid());
    else if (!strcmp(action, "signals"))
        print_signals();
    else if (!strcmp(action, "descriptors"))
        print_descriptors();
    else if (!strcmp(action, "stack-limit") && getrlimit(RLIMIT_STACK, &limit) == 0)
        puts(limit.rlim_cur == RLIM_INFINITY ? "unlimited" : "limited");
    else if (!strcmp(action, "fill-descriptors"))
        while (open("/", O_RDONLY | O_CLOEXEC) != -1) {}
    else if (!strcmp(action, "trample"))
        trample();
    else if (!strcmp(action, "sleep"))
        usleep(500000);
    else if (!strcmp(action, "spin"))
        for (;;) {}
    else if (!strcmp(action, "crash"))
        __builtin_trap();
    else if (!strcmp(action, "fork")) {
        int status;
        if (fork() != 0 && wait(&status) > 0)
            exit(WEXITSTATUS(status));
    } else
        exit(atoi(action));
}

int main(int count, char **arguments)
{
    for (int next = 1; next < count; next++) {
        if (!strcmp(arguments[next], "exec"))
            return execv("/proc/self/exe", arguments + next);
        act(arguments[next], arguments[0]);
        fflush(stdout);
    }
}
