/* Does the errands named by its arguments, each a verb and its object, and prints what it saw. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static char text[PATH_MAX];

static int show(ssize_t length)
{
    return length < 0 ? -1 : printf("%.*s\n", (int)strcspn(text, "\n"), text);
}

static int show_owner(const char *path)
{
    struct stat status;
    return stat(path, &status) ? -1 : printf("%d:%d\n", status.st_uid, status.st_gid);
}

/* Connects to a new socket, and shows the name of the peer. */
static int show_peer(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    socklen_t size = sizeof address;
    int server = socket(AF_UNIX, SOCK_DGRAM, 0), client = socket(AF_UNIX, SOCK_DGRAM, 0);
    strncpy(address.sun_path, path, sizeof address.sun_path - 1);
    if (bind(server, (void *)&address, size) || connect(client, (void *)&address, size) ||
        getpeername(client, (void *)&address, &size))
        return -1;
    return printf("%s %u\n", address.sun_path, size);
}

static int run(const char *verb, const char *object)
{
    memset(text, 0, sizeof text);
    if (!strcmp(verb, "read")) {
        int file = open(object, O_RDONLY);
        return show(file < 0 ? -1 : read(file, text, sizeof text - 1));
    }
    if (!strcmp(verb, "link"))
        return show(readlink(object, text, sizeof text - 1));
    if (!strcmp(verb, "enter"))
        return chdir(object) || !getcwd(text, sizeof text) ? -1 : show(0);
    if (!strcmp(verb, "make"))
        return creat(object, 0444);
    if (!strcmp(verb, "peer"))
        return show_peer(object);
    if (!strcmp(verb, "chroot"))
        return chroot(object);
    if (!strcmp(verb, "owner"))
        return show_owner(object);
    if (!strcmp(verb, "give"))
        return chown(object, 12, 34);
    if (!strcmp(verb, "become"))
        return setuid(atoi(object)) ? -1 : printf("%d\n", getuid());
    abort();
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    for (int next = 1; next + 1 < argc; next += 2) {
        if (!strcmp(argv[next], "exec"))
            execv(argv[next + 1], argv + next + 1);
        if (run(argv[next], argv[next + 1]) < 0)
            puts(strerror(errno));
    }
    return 0;
}
