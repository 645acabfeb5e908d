/* openat2: its strict argument checks and its limits on path resolution. */
#include "fixtures/basics.h"

#include <linux/openat2.h>

static long open_how(int folder, const char *path, uint64_t flags, uint64_t mode, uint64_t resolve)
{
    struct open_how how = {flags, mode, resolve};
    long fd;
    /* A rename or mount anywhere on the machine makes a confined ".." ask for a retry. */
    do
        fd = sys(openat2, folder, path, &how, sizeof how);
    while (fd < 0 && errno == EAGAIN && !(resolve & RESOLVE_CACHED));
    return fd;
}

SCENARIO(arguments)
{
    char *zeros = pages(2);
    OK("openat2.plain", open_how(CWD, ".", O_DIRECTORY, 0, 0));
    OK("openat2.unknown_flag", open_how(CWD, ".", UNKNOWN_FLAG, 0, 0));
    OK("openat2.high_flag", open_how(CWD, ".", 1ULL << 60, 0, 0));
    OK("openat2.mode_without_create", open_how(CWD, ".", 0, 0600, 0));
    OK("openat2.mode_too_wide", open_how(CWD, "new", O_CREAT, 010600, 0));
    OK("openat2.path_with_access_mode", open_how(CWD, ".", O_PATH | O_RDWR, 0, 0));
    OK("openat2.unknown_resolve", open_how(CWD, ".", 0, 0, UNKNOWN_FLAG));
    OK("openat2.beneath_and_in_root", open_how(CWD, ".", 0, 0, RESOLVE_BENEATH | RESOLVE_IN_ROOT));
    OK("openat2.cached_create", open_how(CWD, "new", O_CREAT, 0600, RESOLVE_CACHED));
    OCTAL("openat2.create_mode", fd_status(open_how(CWD, "new", O_CREAT, 0666, 0)).st_mode);
    CHECK("openat2.cloexec", closes_on_exec(open_how(CWD, "new", O_CLOEXEC, 0, 0)));
    OK("openat2.directory_on_file", open_how(CWD, "new", O_DIRECTORY, 0, 0));
    OK("openat2.size_short", sys(openat2, CWD, ".", zeros, sizeof(struct open_how) - 1));
    OK("openat2.size_longer_zeroed", sys(openat2, CWD, ".", zeros, 256));
    OK("openat2.size_over_page", sys(openat2, CWD, ".", zeros, PAGE + 1));
    zeros[255] = 1;
    OK("openat2.size_longer_not_zeroed", sys(openat2, CWD, ".", zeros, 256));
    OK("openat2.how_unmapped", sys(openat2, CWD, ".", UNMAPPED, sizeof(struct open_how)));
    OK("openat2.flags_before_path", open_how(CWD, UNMAPPED, UNKNOWN_FLAG, 0, 0));
}

SCENARIO(resolution)
{
    static const struct named limits[] = {
        {"beneath", RESOLVE_BENEATH},
        {"in_root", RESOLVE_IN_ROOT},
        {"no_symlinks", RESOLVE_NO_SYMLINKS},
        {"no_magiclinks", RESOLVE_NO_MAGICLINKS},
    };
    static const char *const paths[][2] = {
        {"plain", "file"},
        {"absolute", "/file"},
        {"parent", "../file"},
        {"down_and_up", "sub/../file"},
        {"link", "relative"},
        {"absolute_link", "absolute"},
        {"escaping_link", "escaping"},
    };
    int root = new_folder("root");
    new_folder("root/sub");
    make_file("file", "outside", 0644);
    make_file("root/file", "inside", 0644);
    must(symlink("file", "root/relative"));
    must(symlink("/file", "root/absolute"));
    must(symlink("../file", "root/escaping"));
    FOR_EACH(limit, limits)
        FOR_EACH(path, paths) {
            long fd = open_how(root, (*path)[1], O_RDONLY, 0, limit->value);
            const char *found = fd < 0 ? errno_name(errno) : read_text(fd);
            TEXT(format("openat2.%s_%s", limit->name, (*path)[0]), found);
        }
    OK("openat2.no_magiclinks_fd", open_how(CWD, fd_path(root), 0, 0, RESOLVE_NO_MAGICLINKS));
    OK("openat2.no_magiclinks_exe", open_how(CWD, "/proc/self/exe", 0, 0, RESOLVE_NO_MAGICLINKS));
    OK("openat2.no_symlinks_exe", open_how(CWD, "/proc/self/exe", 0, 0, RESOLVE_NO_SYMLINKS));
    OK("openat2.no_symlinks_self", open_how(CWD, "/proc/self/maps", 0, 0, RESOLVE_NO_SYMLINKS));
    OK("openat2.no_xdev_into_proc", open_how(CWD, "/proc/cpuinfo", 0, 0, RESOLVE_NO_XDEV));
    OK("openat2.no_symlinks_link_itself",
       open_how(root, "relative", O_PATH | O_NOFOLLOW, 0, RESOLVE_NO_SYMLINKS));
}
