/* Each call that takes a path, on each way in which a path can be wrong or unusual. */
#include "fixtures/basics.h"

#include <sys/inotify.h>

/* Makes the call in a fresh tree each time, so that one case cannot affect the next. */
static void try_paths(const char *call_name, long (*call)(const char *path))
{
    const struct {
        const char *name, *path;
    } kinds[] = {
        {"empty", ""},
        {"unmapped", UNMAPPED},
        {"missing", "absent"},
        {"missing_with_slash", "absent/"},
        {"missing_parent", "absent/name"},
        {"file_with_slash", "file/"},
        {"file_as_parent", "file/name"},
        {"folder_dot", "folder/."},
        {"dangling", "dangling"},
        {"loop", "loop"},
        {"folder_link_with_slash", "to_folder/"},
        {"unsearchable", "locked/name"},
        {"long_name", repeated('n', NAME_MAX + 1)},
    };
    int base = opened(".", O_PATH);
    FOR_EACH(kind, kinds) {
        must(fchdir(base));
        must(fchdir(new_folder(kind->name)));
        make_file("file", "", 0644);
        must(mkdir("folder", 0755));
        must(mkdir("locked", 0));
        must(symlink("absent", "dangling"));
        must(symlink("loop", "loop"));
        must(symlink("folder", "to_folder"));
        OK(format("%s.path_%s", call_name, kind->name), call(kind->path));
    }
}

static int watcher(void)
{
    static int fd;
    return fd ? fd : (fd = must(inotify_init1(0)));
}

#define ON_EACH_PATH(call, ...)                                                  \
    static long call_##call(const char *path) { return sys(call, __VA_ARGS__); } \
    SCENARIO(call) { try_paths(#call, call_##call); }

ON_EACH_PATH(openat, CWD, path, O_RDONLY)
ON_EACH_PATH(newfstatat, CWD, path, scratch, 0)
ON_EACH_PATH(statx, CWD, path, AT_SYMLINK_NOFOLLOW, 0, scratch)
ON_EACH_PATH(statfs, path, scratch)
ON_EACH_PATH(faccessat, CWD, path, R_OK)
ON_EACH_PATH(readlinkat, CWD, path, scratch, PAGE)
ON_EACH_PATH(chdir, path)
ON_EACH_PATH(truncate, path, 0)
ON_EACH_PATH(fchmodat, CWD, path, 0700)
ON_EACH_PATH(fchownat, CWD, path, -1, -1, 0)
ON_EACH_PATH(utimensat, CWD, path, NULL, 0)
ON_EACH_PATH(mkdirat, CWD, path, 0700)
ON_EACH_PATH(mknodat, CWD, path, S_IFIFO | 0600)
ON_EACH_PATH(symlinkat, "target", CWD, path)
ON_EACH_PATH(linkat, CWD, path, CWD, "new", 0)
ON_EACH_PATH(unlinkat, CWD, path, 0)
ON_EACH_PATH(renameat, CWD, path, CWD, "new")
ON_EACH_PATH(renameat2, CWD, "file", CWD, path, 0)
ON_EACH_PATH(listxattr, path, NULL, 0)
ON_EACH_PATH(inotify_add_watch, watcher(), path, IN_ACCESS)
ON_EACH_PATH(execve, path, ((char *[]){"probe", NULL}), NULL)
