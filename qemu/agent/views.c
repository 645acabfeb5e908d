/* A view is the file system as jobs with one sysroot see it: a mount namespace that is built
 * once. The agent itself stays in the first namespace, where it can write what jobs cannot. */
#include "agent.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

static int home = -1;
static int *views;
static size_t view_count;

static int current_namespace(void)
{
    return open("/proc/self/ns/mnt", O_RDONLY | O_CLOEXEC);
}

void mount_at(void)
{
    const char *source = take_text(), *path = take_text(), *type = take_text();
    unsigned long flags = take_number();
    check(mount(source, path, type, flags, take_text()), "mount", *type ? type : path);
}

/* Mounts from here to `seal_view` belong to a new view. Views are numbered from 0. */
void open_view(void)
{
    if (home < 0)
        home = current_namespace();
    check(unshare(CLONE_NEWNS), "create", "a mount namespace");
}

/* The root is mounted over `/`, since a process that is merely chrooted may not create a user
 * namespace. */
void seal_view(void)
{
    const char *root = take_text();
    views = resize(views, (view_count + 1) * sizeof *views);
    views[view_count++] = current_namespace();
    check(mount(root, "/", NULL, MS_MOVE, NULL), "move", root);
    check(setns(home, CLONE_NEWNS), "leave", "a mount namespace");
}

int view_descriptor(uint64_t view)
{
    return view < view_count ? views[view] : -1;
}
