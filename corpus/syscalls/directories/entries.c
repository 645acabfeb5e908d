/* Making and removing folders, links and special files. */
#include "fixtures/basics.h"

#include <sys/sysmacros.h>

static long remove_folder(const char *path) { return sys(unlinkat, CWD, path, AT_REMOVEDIR); }

SCENARIO(folders)
{
    make_file("file", "", 0644);
    must(symlink("folder", "link"));
    OCTAL("mkdirat.mode", sys(mkdirat, CWD, "folder", 0777) ?: path_status("folder").st_mode);
    OCTAL("mkdirat.special_bits",
          sys(mkdirat, CWD, "special", 07777) ?: path_status("special").st_mode);
    CHECK("mkdirat.existing_folder", sys(mkdirat, CWD, "folder", 0777));
    CHECK("mkdirat.existing_file", sys(mkdirat, CWD, "file", 0777));
    CHECK("mkdirat.root", sys(mkdirat, CWD, "/", 0777));
    CHECK("mkdirat.relative_to_descriptor",
          sys(mkdirat, opened("folder", O_PATH), "inner//", 0777));
    CHECK("mkdirat.dirfd_is_file", sys(mkdirat, opened("file", O_PATH), "inner", 0777));
    CHECK("unlinkat.folder_without_flag", sys(unlinkat, CWD, "special", 0));
    CHECK("unlinkat.unknown_flag", sys(unlinkat, CWD, "file", AT_SYMLINK_NOFOLLOW));
    CHECK("unlinkat.rmdir_not_empty", remove_folder("folder"));
    CHECK("unlinkat.rmdir_file", remove_folder("file"));
    CHECK("unlinkat.rmdir_link", remove_folder("link"));
    CHECK("unlinkat.rmdir_link_with_slash", remove_folder("link/"));
    CHECK("unlinkat.rmdir_dot", remove_folder("special/."));
    CHECK("unlinkat.rmdir_dotdot", remove_folder("folder/inner/.."));
    CHECK("unlinkat.rmdir_root", remove_folder("/"));
    CHECK("unlinkat.rmdir_missing", remove_folder("absent"));
    CHECK("unlinkat.rmdir_with_slash", remove_folder("folder/inner/"));
    FACT("unlinkat.link_spares_target", !sys(unlinkat, CWD, "link", 0) && exists("folder"));
}

SCENARIO(read_only_folder)
{
    int folder = new_folder("folder");
    make_file("folder/file", "", 0644);
    must(fchmod(folder, 0555));
    CHECK("mkdirat.denied", sys(mkdirat, folder, "new", 0777));
    CHECK("mkdirat.exists_before_denied", sys(mkdirat, folder, "file", 0777));
    CHECK("unlinkat.denied", sys(unlinkat, folder, "file", 0));
    CHECK("unlinkat.missing_before_denied", sys(unlinkat, folder, "absent", 0));
    CHECK("unlinkat.denied_before_type", sys(unlinkat, folder, "file", AT_REMOVEDIR));
    CHECK("symlinkat.denied", sys(symlinkat, "target", folder, "new"));
    CHECK("linkat.denied", sys(linkat, folder, "file", folder, "new", 0));
    CHECK("renameat.denied", sys(renameat, folder, "file", CWD, "new"));
    OK("openat.create_denied", sys(openat, folder, "new", O_CREAT, 0600));
    OK("openat.create_existing_allowed", sys(openat, folder, "file", O_CREAT | O_WRONLY, 0600));
    must(fchmod(folder, 0111));
    OK("openat.unreadable_folder", open("folder", O_RDONLY));
    OK("openat.inside_unreadable_folder", open("folder/file", O_RDONLY));
}

SCENARIO(hard_links)
{
    int fd = file_with("file", "text");
    must(symlink("file", "link"));
    CHECK("linkat.adds_link",
          sys(linkat, CWD, "file", CWD, "second", 0) ?: (long)fd_status(fd).st_nlink);
    CHECK("linkat.target_exists", sys(linkat, CWD, "file", CWD, "second", 0));
    CHECK("linkat.target_with_slash", sys(linkat, CWD, "file", CWD, "new/", 0));
    CHECK("linkat.target_unmapped", sys(linkat, CWD, "file", CWD, UNMAPPED, 0));
    CHECK("linkat.missing_before_fault", sys(linkat, CWD, "absent", CWD, UNMAPPED, 0));
    CHECK("linkat.target_dirfd_closed", sys(linkat, CWD, "file", CLOSED_FD, "new", 0));
    OCTAL("linkat.link_itself", sys(linkat, CWD, "link", CWD, "a", 0) ?: path_status("a").st_mode);
    OCTAL("linkat.link_followed",
          sys(linkat, CWD, "link", CWD, "b", AT_SYMLINK_FOLLOW) ?: path_status("b").st_mode);
    CHECK("linkat.unknown_flag", sys(linkat, CWD, "file", CWD, "new", AT_SYMLINK_NOFOLLOW));
    CHECK("linkat.across_mounts", sys(linkat, CWD, "/proc/version", CWD, "new", 0));
    must(unlink("file"));
    must(unlink("second"));
    must(unlink("b"));
    TEXT("unlinkat.open_file_keeps_contents", read_text(fd));
    CHECK("linkat.unlinked_file", sys(linkat, CWD, fd_path(fd), CWD, "back", AT_SYMLINK_FOLLOW));
}

SCENARIO(symbolic_links)
{
    CHECK("symlinkat.creates", sys(symlinkat, "a//b/../c/", CWD, "link"));
    TEXT("readlinkat.verbatim", link_target("link"));
    memset(scratch, '-', 16);
    CHECK("readlinkat.truncates", sys(readlinkat, CWD, "link", scratch, 3));
    TEXT("readlinkat.adds_no_terminator", received(5));
    CHECK("readlinkat.size_0", sys(readlinkat, CWD, "link", scratch, 0));
    CHECK("readlinkat.size_negative", sys(readlinkat, CWD, "link", scratch, -1));
    CHECK("readlinkat.size_before_missing", sys(readlinkat, CWD, "absent", scratch, 0));
    CHECK("readlinkat.buffer_unmapped", sys(readlinkat, CWD, "link", UNMAPPED, 9));
    CHECK("readlinkat.missing_before_fault", sys(readlinkat, CWD, "absent", UNMAPPED, 9));
    CHECK("readlinkat.size_beyond_mapping", sys(readlinkat, CWD, "link", cut_short(16), PAGE));
    TEXT("readlinkat.by_descriptor",
         received(sys(readlinkat, opened("link", O_PATH | O_NOFOLLOW), "", scratch, 99)));
    CHECK("symlinkat.empty_target", sys(symlinkat, "", CWD, "new"));
    CHECK("symlinkat.target_unmapped", sys(symlinkat, UNMAPPED, CWD, "new"));
    CHECK("symlinkat.target_too_long", sys(symlinkat, repeated('t', PATH_MAX), CWD, "new"));
    CHECK("symlinkat.long_target",
          sys(symlinkat, repeated('t', 1000), CWD, "long") ?: path_status("long").st_size);
    TEXT("symlinkat.absolute_verbatim",
         sys(symlinkat, "/proc/self/exe", CWD, "absolute") ? "failed" : link_target("absolute"));
    must(mkdir("a", 0700));
    must(mkdir("a/b", 0700));
    must(symlink("a/b", "deep"));
    make_file("a/file", "physical parent", 0644);
    make_file("file", "textual parent", 0644);
    TEXT("openat.dotdot_after_link", contents("deep/../file"));
    must(symlink("../file", "a/b/up"));
    TEXT("openat.link_relative_to_its_folder", contents("deep/up"));
}

SCENARIO(special_files)
{
    static const struct named types[] = {
        {"untyped", 0},         {"regular", S_IFREG}, {"fifo", S_IFIFO},
        {"socket", S_IFSOCK},   {"folder", S_IFDIR},  {"link", S_IFLNK},
        {"character", S_IFCHR}, {"block", S_IFBLK},   {"unknown_type", S_IFMT},
    };
    FOR_EACH(type, types)
        OCTAL(format("mknodat.%s", type->name),
              sys(mknodat, CWD, type->name, type->value | 0666, makedev(1, 3))
                  ?: path_status(type->name).st_mode);
    CHECK("mknodat.fifo_ignores_device", path_status("fifo").st_rdev);
    CHECK("mknodat.existing", sys(mknodat, CWD, "fifo", S_IFIFO | 0600));
    OK("openat.socket_file", open("socket", O_RDONLY));
    OK("openat.socket_file_path_only", open("socket", O_PATH));
}

SCENARIO(working_folder)
{
    char start[PATH_MAX];
    long length = must(sys(getcwd, start, sizeof start));
    FACT("getcwd.counts_terminator", length == (long)strlen(start) + 1);
    FACT("getcwd.exact_size", sys(getcwd, scratch, length) == length);
    OK("getcwd.one_short", sys(getcwd, scratch, length - 1));
    OK("getcwd.size_0", sys(getcwd, scratch, 0));
    OK("getcwd.unmapped", sys(getcwd, UNMAPPED, PATH_MAX));
    OK("getcwd.range_before_fault", sys(getcwd, UNMAPPED, 1));
    OK("getcwd.size_beyond_mapping", sys(getcwd, pages(1), 2 * PAGE));
    int top = opened(".", O_PATH), folder = new_folder("folder");
    must(symlink("folder", "link"));
    must(sys(chdir, "link"));
    TEXT("getcwd.is_physical", getcwd(scratch, PATH_MAX) + length - 1);
    must(renameat(top, "folder", top, "renamed"));
    TEXT("getcwd.follows_rename", getcwd(scratch, PATH_MAX) + length - 1);
    must(fchmod(folder, 0600));
    CHECK("fchdir.unsearchable", sys(fchdir, folder));
    must(fchmod(folder, 0700));
    CHECK("unlinkat.rmdir_working_folder", sys(unlinkat, top, "renamed", AT_REMOVEDIR));
    OK("getcwd.removed", sys(getcwd, scratch, PATH_MAX));
    CHECK("mkdirat.in_removed_folder", sys(mkdirat, CWD, "new", 0700));
    CHECK("chdir.out_of_removed_folder", sys(chdir, ".."));
    CHECK("fchdir.path_only_folder", sys(fchdir, top));
    CHECK("fchdir.at_fdcwd", sys(fchdir, CWD));
    TEXT("getcwd.root", sys(chdir, "/") ? "failed" : received(sys(getcwd, scratch, 2)));
}
