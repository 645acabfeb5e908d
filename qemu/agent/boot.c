/* Drivers and devices: what must be done before the harness can be heard, or after a restore. */
#include "agent.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include <linux/random.h>
#include <linux/vm_sockets.h>

#define DISK_DRIVER "/sys/bus/virtio/drivers/virtio_blk/"

enum { MAX_VIRTIO_DEVICES = 32, PORT_PATIENCE_MS = 30000, MAX_OPEN_FILES = 8192 };

/* The virtio devices that are disks, in the order that the harness gave them. */
static char disks[MAX_VIRTIO_DEVICES][sizeof "virtio99"];

static int write_text(const char *path, const char *text)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return -1;
    int result = write(file, text, strlen(text));
    close(file);
    return result;
}

static void mount_system(const char *type, const char *path)
{
    mkdir(path, 0755);
    if (mount(type, path, type, MS_NOSUID, NULL) < 0)
        die(type);
}

/* The harness names them so that each sorts after those it needs. */
static void load_modules(void)
{
    glob_t modules = {0};
    glob("/modules/*", 0, NULL, &modules);
    for (size_t index = 0; index < modules.gl_pathc; index++) {
        const char *path = modules.gl_pathv[index];
        int module = open(path, O_RDONLY | O_CLOEXEC);
        if (syscall(SYS_finit_module, module, "", 0) < 0 && errno != EEXIST)
            die(path);
        close(module);
        unlink(path);
    }
    globfree(&modules);
}

/* A snapshot is restored with other disks than it was taken with, so the kernel must not know
 * their sizes until they are attached. */
static void detach_disks(void)
{
    size_t found = 0;
    for (unsigned device = 0; device < MAX_VIRTIO_DEVICES; device++) {
        snprintf(disks[found], sizeof *disks, "virtio%u", device);
        if (write_text(DISK_DRIVER "unbind", disks[found]) >= 0)
            found++;
        else
            disks[found][0] = '\0';
    }
}

static void raise_loopback(void)
{
    struct ifreq loopback = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    int handle = socket(AF_INET, SOCK_DGRAM, 0);
    if (ioctl(handle, SIOCSIFFLAGS, &loopback) < 0)
        die("bring up the loopback interface");
    close(handle);
}

/* The port appears a moment after its driver. */
static void open_port(void)
{
    for (uint64_t start = now_ms(); now_ms() - start < PORT_PATIENCE_MS; usleep(2000)) {
        glob_t ports;
        if (glob("/dev/vport*", 0, NULL, &ports))
            continue;
        /* A console has a device here too, but comes first. */
        port = open(ports.gl_pathv[ports.gl_pathc - 1], O_RDWR | O_CLOEXEC);
        globfree(&ports);
        if (port >= 0)
            return;
    }
    die("open the virtio serial port");
}

/* For a hypervisor that has no virtio serial port to spare. */
static void connect_to_host(unsigned number)
{
    struct sockaddr_vm host = {.svm_family = AF_VSOCK, .svm_cid = VMADDR_CID_HOST, .svm_port = number};
    for (uint64_t start = now_ms(); now_ms() - start < PORT_PATIENCE_MS; usleep(2000)) {
        port = socket(AF_VSOCK, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (connect(port, (struct sockaddr *)&host, sizeof host) == 0)
            return;
        close(port);
    }
    die("connect over vsock");
}

void boot(void)
{
    umask(0);
    /* So that no job can starve the agent. Jobs start at the usual priority. */
    setpriority(PRIO_PROCESS, 0, PRIO_MIN);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){MAX_OPEN_FILES, MAX_OPEN_FILES});
    mount_system("devtmpfs", "/dev");
    mount_system("proc", "/proc");
    mount_system("sysfs", "/sys");
    load_modules();
    errno = ENODEV;
    if (access("/sys/class/virtio-ports", F_OK) < 0)
        die("find the kernel's virtio console driver");
    detach_disks();
    raise_loopback();
    const char *vsock = getenv("AGENT_VSOCK");
    if (vsock)
        connect_to_host(atoi(vsock));
    else
        open_port();
}

/* Makes a path a link to the device of a disk. */
void attach_disk(void)
{
    const char *disk = disks[take_number() % MAX_VIRTIO_DEVICES], *link = take_text();
    char pattern[128], device[64];
    glob_t names;
    if (!check(write_text(DISK_DRIVER "bind", disk), "attach the virtio disk", link))
        return;
    snprintf(pattern, sizeof pattern, DISK_DRIVER "%s/block/*", disk);
    errno = ENODEV;
    if (!check(glob(pattern, 0, NULL, &names) ? -1 : 0, "find the virtio disk", link))
        return;
    snprintf(device, sizeof device, "/dev%s", strrchr(names.gl_pathv[0], '/'));
    globfree(&names);
    check(symlink(device, link), "create", link);
}

/* Gives the machine today's time, and randomness unlike other copies of its snapshot. */
void wake(void)
{
    struct timespec now;
    now.tv_sec = take_number();
    now.tv_nsec = take_number();
    struct {
        int bits, size;
        char bytes[32];
    } seed = {8 * sizeof seed.bytes, sizeof seed.bytes, {0}};
    size_t size;
    const char *bytes = take_bytes(&size);
    memcpy(seed.bytes, bytes, size < sizeof seed.bytes ? size : sizeof seed.bytes);

    check(clock_settime(CLOCK_REALTIME, &now), "set", "the clock");
    int pool = open("/dev/random", O_WRONLY | O_CLOEXEC);
    if (check(ioctl(pool, RNDADDENTROPY, &seed), "seed", "/dev/random"))
        check(ioctl(pool, RNDRESEEDCRNG), "reseed", "/dev/random");
    close(pool);
}
