/* openat: flags, modes, and the order of its errors. */
#include "fixtures/basics.h"

static long try_open(const char *path, int flags) { return sys(openat, CWD, path, flags, 0666); }

SCENARIO(creation)
{
    OK("openat.create", try_open("file", O_WRONLY | O_CREAT));
    OCTAL("openat.create_mode", path_status("file").st_mode);
    OK("openat.create_existing", try_open("file", O_WRONLY | O_CREAT));
    OK("openat.exclusive_existing", try_open("file", O_WRONLY | O_CREAT | O_EXCL));
    OK("openat.exclusive_without_create", try_open("file", O_RDONLY | O_EXCL));
    OK("openat.create_trailing_slash", try_open("new/", O_WRONLY | O_CREAT));
    OK("openat.create_existing_trailing_slash", try_open("file/", O_WRONLY | O_CREAT));
    OK("openat.create_dot", try_open(".", O_RDONLY | O_CREAT));
    OK("openat.exclusive_dot", try_open(".", O_RDONLY | O_CREAT | O_EXCL));
    CHECK("openat.mode_0_is_writable",
          write(sys(openat, CWD, "zero", O_RDWR | O_CREAT, 0), "x", 1));
    OK("openat.mode_0_reopened", try_open("zero", O_RDONLY));
    must(sys(openat, CWD, "typed", O_CREAT, S_IFDIR | 0600));
    OCTAL("openat.mode_type_ignored", path_status("typed").st_mode);
    must(sys(openat, CWD, "special", O_CREAT, 05777));
    OCTAL("openat.mode_special_bits", path_status("special").st_mode);
    must(sys(openat, CWD, "file", O_CREAT, 0400));
    OCTAL("openat.existing_keeps_mode", path_status("file").st_mode);
}

SCENARIO(creation_mask)
{
    OCTAL("umask.returns_previous", sys(umask, 077));
    OCTAL("umask.applies_to_files", fd_status(try_open("file", O_CREAT)).st_mode);
    OCTAL("umask.applies_to_folders", fd_status(new_folder("folder")).st_mode);
    must(mkfifo("fifo", 0666));
    OCTAL("umask.applies_to_fifos", path_status("fifo").st_mode);
    must(symlink("file", "link"));
    OCTAL("umask.spares_symlinks", path_status("link").st_mode);
    ENDING("umask.inherited", _exit(sys(umask, 0)));
    sys(umask, -1);
    OCTAL("umask.keeps_nine_bits", sys(umask, 0));
}

SCENARIO(symbolic_links)
{
    must(symlink("target", "dangling"));
    must(symlink(".", "to_folder"));
    OK("openat.exclusive_dangling", try_open("dangling", O_CREAT | O_EXCL));
    OK("openat.create_nofollow_dangling", try_open("dangling", O_CREAT | O_NOFOLLOW));
    OK("openat.create_through_dangling", try_open("dangling", O_CREAT));
    FACT("openat.dangling_target_created", exists("target"));
    OK("openat.nofollow", try_open("dangling", O_NOFOLLOW));
    OK("openat.nofollow_in_prefix", try_open("to_folder/target", O_NOFOLLOW));
    OK("openat.nofollow_trailing_slash", try_open("to_folder/", O_NOFOLLOW));
    OK("openat.nofollow_directory", try_open("to_folder", O_NOFOLLOW | O_DIRECTORY));
    OCTAL("openat.path_nofollow_is_link",
          fd_status(try_open("dangling", O_PATH | O_NOFOLLOW)).st_mode);
    must(symlink("target", "1"));
    for (int depth = 2; depth <= 41; depth++)
        must(symlink(format("%d", depth - 1), format("%d", depth)));
    OK("openat.chain_of_40_links", try_open("40", O_RDONLY));
    OK("openat.chain_of_41_links", try_open("41", O_RDONLY));
}

SCENARIO(access_modes)
{
    make_file("file", "content", 0644);
    make_file("read_only", "content", 0444);
    make_file("write_only", "content", 0200);
    OK("openat.write_read_only", try_open("read_only", O_WRONLY));
    OK("openat.truncate_read_only", try_open("read_only", O_RDONLY | O_TRUNC));
    OK("openat.read_write_only", try_open("write_only", O_RDONLY));
    OK("openat.path_needs_no_permission", try_open("write_only", O_PATH));
    OK("openat.directory_before_permission", try_open("write_only", O_DIRECTORY));
    OK("openat.exclusive_before_permission", try_open("read_only", O_WRONLY | O_CREAT | O_EXCL));
    OK("openat.folder_for_writing", try_open(".", O_WRONLY));
    OK("openat.folder_truncated", try_open(".", O_RDONLY | O_TRUNC));
    OK("openat.mode_3_needs_both", try_open("read_only", O_WRONLY | O_RDWR));
    int neither = must(try_open("file", O_WRONLY | O_RDWR));
    TEXT("read.access_mode_3", read_text(neither));
    CHECK("write.access_mode_3", write(neither, "x", 1));
    must(try_open("file", O_PATH | O_WRONLY | O_TRUNC));
    TEXT("openat.path_ignores_truncate", contents("file"));
    OK("openat.path_ignores_create", try_open("new", O_PATH | O_CREAT));
    must(try_open("file", O_RDONLY | O_TRUNC));
    CHECK("openat.truncate_with_read_access", path_status("file").st_size);
    OK("openat.truncate_device", try_open("/dev/null", O_WRONLY | O_TRUNC));
}

SCENARIO(flags_kept)
{
    static const struct named flags[] = {
        NAMED(O_RDONLY),   NAMED(O_WRONLY),  NAMED(O_RDWR),    NAMED(O_APPEND),
        NAMED(O_NONBLOCK), NAMED(O_SYNC),    NAMED(O_DSYNC),   NAMED(O_ASYNC),
        NAMED(O_NOFOLLOW), NAMED(O_NOATIME), NAMED(O_PATH),    NAMED(O_CREAT),
        NAMED(O_TRUNC),    NAMED(O_NOCTTY),  NAMED(O_CLOEXEC), NAMED(UNKNOWN_FLAG),
    };
    make_file("file", "", 0644);
    FOR_EACH(flag, flags)
        HEX(format("openat.kept_%s", flag->name),
            sys(fcntl, try_open("file", flag->value), F_GETFL));
    HEX("openat.kept_O_DIRECTORY", sys(fcntl, try_open(".", O_DIRECTORY), F_GETFL));
    TEXT("openat.kept_with_path",
         status_flags(try_open(".", O_PATH | O_RDWR | O_APPEND | O_NOFOLLOW)));
    CHECK("openat.cloexec", closes_on_exec(try_open("file", O_CLOEXEC)));
    CHECK("openat.path_cloexec", closes_on_exec(try_open("file", O_PATH | O_CLOEXEC)));
}

SCENARIO(relative_to_descriptor)
{
    int folder = new_folder("folder"), file = file_with("folder/file", "inner");
    TEXT("openat.dirfd", read_text(sys(openat, folder, "file", O_RDONLY)));
    TEXT("openat.dirfd_is_path",
         read_text(sys(openat, opened("folder", O_PATH), "file", O_RDONLY)));
    OK("openat.dirfd_is_file", sys(openat, file, "file", O_RDONLY));
    OK("openat.dirfd_closed", sys(openat, CLOSED_FD, "file", O_RDONLY));
    OK("openat.dirfd_negative", sys(openat, -1, "file", O_RDONLY));
    OK("openat.dirfd_ignored_if_absolute", sys(openat, CLOSED_FD, "/dev/null", O_RDONLY));
    OK("openat.dirfd_high_bits_ignored", sys(openat, 1L << 32 | folder, "file", O_RDONLY));
    OK("openat.empty_before_dirfd", sys(openat, CLOSED_FD, "", O_RDONLY));
    OK("openat.fault_before_dirfd", sys(openat, CLOSED_FD, UNMAPPED, O_RDONLY));
    must(rename("folder", "moved"));
    TEXT("openat.dirfd_renamed", read_text(sys(openat, folder, "file", O_RDONLY)));
    must(unlink("moved/file"));
    must(rmdir("moved"));
    OK("openat.create_in_removed_folder", sys(openat, folder, "new", O_CREAT, 0600));
    OK("openat.dot_of_removed_folder", sys(openat, folder, ".", O_RDONLY));
}

SCENARIO(path_lengths)
{
    OK("openat.name_255", try_open(repeated('n', NAME_MAX), O_CREAT));
    OK("openat.name_256", try_open(repeated('n', NAME_MAX + 1), O_CREAT));
    char *path = repeated('/', PATH_MAX);
    path[0] = '.';
    OK("openat.path_4096", try_open(path, O_RDONLY));
    path[PATH_MAX - 1] = 0;
    OK("openat.path_4095", try_open(path, O_RDONLY));
    OK("openat.path_ends_at_page_end", try_open(strcpy(cut_short(2), "."), O_RDONLY));
    OK("openat.path_runs_off_page", try_open(memset(cut_short(2), '.', 2), O_RDONLY));
    OK("openat.too_long_before_fault", try_open(memset(pages(1), 'x', PAGE), O_RDONLY));
    OK("openat.dotdot_after_missing", try_open("absent/..", O_RDONLY));
    OK("openat.dotdot_after_file", try_open("/dev/null/..", O_RDONLY));
    FACT("openat.dotdot_of_root",
         fd_status(try_open("/../..", O_PATH)).st_ino == path_status("/").st_ino);
}

SCENARIO(unnamed_files)
{
    OK("openat.tmpfile_read_only", try_open(".", O_TMPFILE | O_RDONLY));
    OK("openat.tmpfile_with_create", try_open(".", O_TMPFILE | O_RDWR | O_CREAT));
    OK("openat.tmpfile_without_directory_bit", try_open(".", (O_TMPFILE & ~O_DIRECTORY) | O_RDWR));
    OK("openat.tmpfile_in_file", try_open("/dev/null", O_TMPFILE | O_RDWR));
    int fd = must(try_open(".", O_TMPFILE | O_RDWR));
    OCTAL("openat.tmpfile_mode", fd_status(fd).st_mode);
    CHECK("openat.tmpfile_links", fd_status(fd).st_nlink);
    TEXT("openat.tmpfile_flags", status_flags(fd));
    put(fd, "kept");
    CHECK("linkat.tmpfile", sys(linkat, CWD, fd_path(fd), CWD, "named", AT_SYMLINK_FOLLOW));
    TEXT("linkat.tmpfile_contents", contents("named"));
    fd = must(try_open(".", O_TMPFILE | O_RDWR | O_EXCL));
    CHECK("linkat.exclusive_tmpfile",
          sys(linkat, CWD, fd_path(fd), CWD, "other", AT_SYMLINK_FOLLOW));
}
