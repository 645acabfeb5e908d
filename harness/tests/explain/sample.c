/* Makes a few distinct calls in a process, a thread, a child and a program that the child starts. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void check(const char *name, long value)
{
    char line[64];
    write(STDOUT_FILENO, line, snprintf(line, sizeof line, "%s=%ld\n", name, value));
}

static void *in_thread(void *file)
{
    check("fsync.in_thread", fsync(*(int *)file));
    return NULL;
}

/* What differs between any two runs, and explains nothing. */
static void make_noise(void)
{
    char path[64];
    unsigned chance;
    struct timespec now;
    getrandom(&chance, sizeof chance, 0);
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    snprintf(path, sizeof path, "absent-%u-%ld", chance, now.tv_nsec);
    rmdir(path);
    snprintf(path, sizeof path, "absent-%d", getpid());
    rmdir(path);
    munmap(mmap(NULL, 65536, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 65536);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "again") == 0) {
        check("symlinkat.after_exec", symlinkat("data", AT_FDCWD, "link"));
        return 0;
    }
    make_noise();
    int file = openat(AT_FDCWD, "data", O_CREAT | O_RDWR, 0644);
    char text[8] = "";
    struct stat facts;
    check("pwrite64.count", pwrite(file, "hello", 5, 0));
    check("pread64.text", pread(file, text, 5, 0) + text[0]);
    check("lseek.end", lseek(file, 0, SEEK_END));
    check("fstat.size", fstat(file, &facts) + facts.st_size);
    check("mkdirat.taken", mkdirat(AT_FDCWD, "data", 0755));

    pthread_t thread;
    pthread_create(&thread, NULL, in_thread, &file);
    pthread_join(thread, NULL);
    if (fork() == 0) {
        check("flock.in_child", flock(file, LOCK_EX));
        if (argc == 1)
            execl(argv[0], argv[0], "again", NULL);
        _exit(0);
    }
    wait(NULL);

    /* Stands for a wrong instruction: no system call tells the program of it. */
    check("cpu.sum", getenv("WRONG_SUM") ? 5 : 4);
    check("ftruncate.last", ftruncate(file, 1));
    return 0;
}
