/* What the tests of the VM runner have a guest do; the first argument chooses. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <mqueue.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/reboot.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { KEY = 42, PORT = 4242 };

static void must(long result)
{
    if (result < 0) {
        perror("guest");
        exit(99);
    }
}

static void copy(int from, int to)
{
    static char chunk[1 << 16];
    for (ssize_t got; (got = read(from, chunk, sizeof chunk)) > 0;)
        must(write(to, chunk, got));
}

static int listener(void)
{
    struct sockaddr_in address = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}, {0}};
    int server = socket(AF_INET, SOCK_STREAM, 0), client = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(server, (struct sockaddr *)&address, sizeof address) < 0)
        return -1;
    must(listen(server, 1));
    must(connect(client, (struct sockaddr *)&address, sizeof address));
    must(close(accept(server, NULL, NULL)));
    return close(client);
}

static void leave(const char *trace)
{
    if (!strcmp(trace, "files")) {
        must(mkdir("/tmp/locked", 0700));
        must(creat("/tmp/locked/file", 0));
        must(chmod("/tmp/locked", 0));
        must(creat("/dev/shm/file", 0600));
        must(mq_open("/queue", O_CREAT | O_RDWR, 0600, NULL));
        must(creat("file", 0600));
    } else if (!strcmp(trace, "daemon") && fork() == 0) {
        setsid();
        pause();
    } else if (!strcmp(trace, "segment"))
        must(shmget(KEY, 4096, IPC_CREAT | 0600));
    else if (!strcmp(trace, "connection"))
        must(listener());
    else if (!strcmp(trace, "mode"))
        must(chmod(".", 0700));
    else if (!strcmp(trace, "attribute"))
        must(setxattr(".", "user.trace", "x", 1, 0));
    else if (!strcmp(trace, "hostname"))
        must(sethostname("other", 5));
}

/* Prints all that `leave` can change. */
static void look(void)
{
    struct dirent **names;
    const char *folders[] = {".", "/tmp", "/dev/shm", "/dev/mqueue"};
    for (size_t index = 0; index < sizeof folders / sizeof *folders; index++)
        printf("%s %d\n", folders[index], scandir(folders[index], &names, NULL, NULL));
    struct stat folder;
    char host[64];
    must(stat(".", &folder));
    must(gethostname(host, sizeof host));
    printf("mode %o attributes %zd host %s\n", folder.st_mode, listxattr(".", NULL, 0), host);
    int neighbours = 0;
    for (pid_t pid = 2; pid < getpid(); pid++)
        neighbours += kill(pid, 0) == 0;
    printf("neighbours %d segment %d port %d\n", neighbours, shmget(KEY, 0, 0), listener());
}

static void exhaust(const char *resource)
{
    static char lines[1 << 16];
    for (;;)
        if (!strcmp(resource, "output"))
            must(write(1, lines, sizeof lines));
        else if (!strcmp(resource, "processes"))
            fork();
        else if (!strcmp(resource, "memory")) {
            void *volatile block = malloc(1 << 20);
            memset(block, 1, 1 << 20);
        } else
            pause();
}

int main(int count, char **words)
{
    const char *action = words[1], *operand = count > 2 ? words[2] : "";
    struct statfs filesystem;
    setbuf(stdout, NULL);
    if (!strcmp(action, "exit"))
        return atoi(operand);
    if (!strcmp(action, "raise"))
        raise(atoi(operand));
    if (!strcmp(action, "cat"))
        copy(*operand ? open(operand, O_RDONLY) : 0, 1);
    if (!strcmp(action, "describe"))
        fprintf(stderr, "%s|%s|%s|%d|%ld", words[0], operand, getenv("ADDED"), getuid(),
                sysconf(_SC_NPROCESSORS_ONLN));
    if (!strcmp(action, "filesystem") && statfs(".", &filesystem) == 0)
        printf("%lx", (unsigned long)filesystem.f_type);
    if (!strcmp(action, "sparse"))
        must(ftruncate(creat("huge", 0600), 1LL << 40));
    if (!strcmp(action, "leave"))
        leave(operand);
    if (!strcmp(action, "look"))
        look();
    if (!strcmp(action, "exhaust"))
        exhaust(operand);
    if (!strcmp(action, "panic")) {
        fputs("last words", stdout);
        sleep(1);
        must(write(open("/proc/sysrq-trigger", O_WRONLY), "c", 1));
    }
    if (!strcmp(action, "halt"))
        reboot(RB_HALT_SYSTEM);
}
