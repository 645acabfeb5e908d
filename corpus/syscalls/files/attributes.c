/* Changing a file's mode, owner, times and size. */
#include "fixtures/basics.h"

#include <linux/falloc.h>

#define TIMES(...) ((struct timespec[]){__VA_ARGS__})

SCENARIO(modes)
{
    int fd = file_with("file", "text");
    must(symlink("file", "link"));
    OCTAL("fchmod.sets", sys(fchmod, fd, 0777) ?: fd_status(fd).st_mode);
    OCTAL("fchmod.special_bits", sys(fchmod, fd, 07755) ?: fd_status(fd).st_mode);
    OCTAL("fchmod.type_ignored", sys(fchmod, fd, S_IFDIR | 0600) ?: fd_status(fd).st_mode);
    OCTAL("fchmod.read_only_descriptor",
          sys(fchmod, opened("file", O_RDONLY), 0) ?: fd_status(fd).st_mode);
    CHECK("fchmod.open_file_stays_writable", write(fd, "x", 1));
    OCTAL("fchmodat.follows_link", sys(fchmodat, CWD, "link", 0640) ?: fd_status(fd).st_mode);
    OCTAL("fchmodat.has_no_flags",
          sys(fchmodat, CWD, "link", 0604, AT_SYMLINK_NOFOLLOW) ?: fd_status(fd).st_mode);
    must(fchmod(fd, 06755));
    must(write(fd, "x", 1));
    OCTAL("write.clears_set_id_bits", fd_status(fd).st_mode);
    must(fchmod(fd, 06755));
    must(ftruncate(fd, 1));
    OCTAL("ftruncate.clears_set_id_bits", fd_status(fd).st_mode);
    must(mkdir("shared", 0755));
    must(chmod("shared", 02755));
    must(mkdir("shared/child", 0700));
    OCTAL("mkdirat.inherits_set_group_id", path_status("shared/child").st_mode);
}

SCENARIO(owners)
{
    int fd = file_with("file", "");
    must(symlink("absent", "dangling"));
    CHECK("fchown.to_self", sys(fchown, fd, geteuid(), getegid()));
    CHECK("fchown.no_change", sys(fchown, fd, -1, -1));
    FACT("fchown.giving_away_refused", sys(fchown, fd, geteuid() + 1, -1) < 0);
    must(fchmod(fd, 06755));
    OCTAL("fchown.clears_set_id_bits", sys(fchown, fd, -1, -1) ?: fd_status(fd).st_mode);
    must(fchmod(fd, 06644));
    OCTAL("fchown.keeps_set_group_id_without_execute",
          sys(fchown, fd, -1, -1) ?: fd_status(fd).st_mode);
    CHECK("fchownat.link_itself",
          sys(fchownat, CWD, "dangling", geteuid(), -1, AT_SYMLINK_NOFOLLOW));
    CHECK("fchownat.empty_path", sys(fchownat, opened("file", O_PATH), "", -1, -1, AT_EMPTY_PATH));
    CHECK("fchownat.unknown_flag", sys(fchownat, CWD, "file", -1, -1, UNKNOWN_FLAG));
    CHECK("fchownat.flag_before_fault", sys(fchownat, CWD, UNMAPPED, -1, -1, UNKNOWN_FLAG));
}

static const char *set_times(const char *path, const struct timespec *times, int flags)
{
    if (sys(utimensat, CWD, path, times, flags))
        return errno_name(errno);
    struct stat status = path_status(path);
    return format("%ld.%09ld %ld.%09ld", status.st_atim.tv_sec, status.st_atim.tv_nsec,
                  status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

static bool was_modified(int fd)
{
    bool modified = fd_status(fd).st_mtim.tv_sec != 2;
    must(futimens(fd, TIMES({1, 0}, {2, 0})));
    return modified;
}

SCENARIO(times)
{
    int fd = file_with("file", "");
    must(symlink("file", "link"));
    TEXT("utimensat.both", set_times("file", TIMES({1, 2}, {3, 999999999}), 0));
    TEXT("utimensat.omit_access", set_times("file", TIMES({9, UTIME_OMIT}, {5, 6}), 0));
    TEXT("utimensat.omit_modification", set_times("file", TIMES({7, 8}, {9, UTIME_OMIT}), 0));
    TEXT("utimensat.before_1970", set_times("file", TIMES({-5, 0}, {-86400, 1}), 0));
    TEXT("utimensat.link_itself", set_times("link", TIMES({10, 0}, {20, 0}), AT_SYMLINK_NOFOLLOW));
    TEXT("utimensat.nanoseconds_too_large", set_times("file", TIMES({0, 1000000000}, {0, 0}), 0));
    TEXT("utimensat.nanoseconds_negative", set_times("file", TIMES({0, 0}, {0, -1}), 0));
    TEXT("utimensat.times_unmapped", set_times("file", UNMAPPED, 0));
    TEXT("utimensat.times_cut_short", set_times("file", cut_short(sizeof(struct timespec)), 0));
    TEXT("utimensat.unknown_flag", set_times("file", NULL, UNKNOWN_FLAG));
    CHECK("utimensat.omit_both_skips_lookup",
          sys(utimensat, CWD, "absent", TIMES({0, UTIME_OMIT}, {0, UTIME_OMIT})));
    CHECK("utimensat.omit_both_skips_fault",
          sys(utimensat, CWD, UNMAPPED, TIMES({0, UTIME_OMIT}, {0, UTIME_OMIT})));
    CHECK("utimensat.null_path_cwd", sys(utimensat, CWD, NULL, NULL));
    CHECK("utimensat.null_path_with_flag", sys(utimensat, fd, NULL, NULL, AT_SYMLINK_NOFOLLOW));
    CHECK("utimensat.null_path_descriptor", sys(utimensat, fd, NULL, TIMES({1, 0}, {2, 0})));
    FACT("utimensat.now",
         !sys(utimensat, CWD, "file", TIMES({0, UTIME_OMIT}, {-1, UTIME_NOW})) && was_modified(fd));
    FACT("utimensat.null_times", !sys(utimensat, CWD, "file", NULL) && was_modified(fd));
    FACT("write.sets_modification_time", write(fd, "x", 1) == 1 && was_modified(fd));
    FACT("write.nothing_sets_modification_time", !write(fd, "", 0) && was_modified(fd));
    FACT("ftruncate.sets_modification_time", !ftruncate(fd, 0) && was_modified(fd));
    FACT("fchmod.sets_modification_time", !fchmod(fd, 0600) && was_modified(fd));
    FACT("openat.truncate_sets_modification_time",
         opened("file", O_WRONLY | O_TRUNC) && was_modified(fd));
}

SCENARIO(sizes)
{
    int fd = file_with("file", "0123456789");
    make_file("read_only", "x", 0444);
    must(lseek(fd, 8, SEEK_SET));
    TEXT("ftruncate.shrinks", sys(ftruncate, fd, 4) ? "failed" : contents("file"));
    CHECK("ftruncate.keeps_position", position(fd));
    TEXT("ftruncate.grows_with_zeros", sys(ftruncate, fd, 6) ? "failed" : contents("file"));
    CHECK("ftruncate.beyond_4_gib", sys(ftruncate, fd, 5L << 30) ?: fd_status(fd).st_size);
    CHECK("ftruncate.negative", sys(ftruncate, fd, -1L));
    CHECK("ftruncate.length_before_descriptor", sys(ftruncate, CLOSED_FD, -1L));
    CHECK("ftruncate.append_only", sys(ftruncate, opened("file", O_WRONLY | O_APPEND), 1));
    CHECK("truncate.by_name", sys(truncate, "file", 3) ?: fd_status(fd).st_size);
    CHECK("truncate.negative", sys(truncate, "file", -1L));
    CHECK("truncate.length_before_fault", sys(truncate, UNMAPPED, -1L));
    CHECK("truncate.read_only", sys(truncate, "read_only", 0));
    CHECK("truncate.device", sys(truncate, "/dev/null", 0));
}

SCENARIO(allocation)
{
    int fd = file_with("file", "0123456789");
    CHECK("fallocate.inside", sys(fallocate, fd, 0, 0, 4) ?: fd_status(fd).st_size);
    CHECK("fallocate.extends", sys(fallocate, fd, 0, 8, 4) ?: fd_status(fd).st_size);
    CHECK("fallocate.keep_size",
          sys(fallocate, fd, FALLOC_FL_KEEP_SIZE, 0, PAGE) ?: fd_status(fd).st_size);
    CHECK("fallocate.punch_hole",
          sys(fallocate, fd, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 2, 3));
    TEXT("fallocate.punched_contents", contents("file"));
    CHECK("fallocate.punch_without_keep_size", sys(fallocate, fd, FALLOC_FL_PUNCH_HOLE, 2, 3));
    CHECK("fallocate.unknown_mode", sys(fallocate, fd, UNKNOWN_FLAG, 0, 1));
    CHECK("fallocate.zero_length", sys(fallocate, fd, 0, 0, 0));
    CHECK("fallocate.negative_length", sys(fallocate, fd, 0, 0, -1L));
    CHECK("fallocate.negative_offset", sys(fallocate, fd, 0, -1L, 1));
    CHECK("fallocate.overflow", sys(fallocate, fd, 0, INT64_MAX, 2));
}

SCENARIO(hints_and_flushes)
{
    static const struct named hints[] = {
        {"random", POSIX_FADV_RANDOM},     {"sequential", POSIX_FADV_SEQUENTIAL},
        {"willneed", POSIX_FADV_WILLNEED}, {"dontneed", POSIX_FADV_DONTNEED},
        {"noreuse", POSIX_FADV_NOREUSE},   {"unknown", 6},
    };
    int fd = file_with("file", "text");
    FOR_EACH(hint, hints)
        CHECK(format("fadvise64.%s", hint->name), sys(fadvise64, fd, 0, 0, hint->value));
    CHECK("fadvise64.negative_length", sys(fadvise64, fd, 0, -1L, POSIX_FADV_NORMAL));
    CHECK("sync_file_range.write", sys(sync_file_range, fd, 0, 4, SYNC_FILE_RANGE_WRITE));
    CHECK("sync_file_range.unknown_flag", sys(sync_file_range, fd, 0, 4, 8));
    CHECK("sync_file_range.negative_offset", sys(sync_file_range, fd, -1L, 4, 0));
    CHECK("sync_file_range.negative_length", sys(sync_file_range, fd, 0, -1L, 0));
    CHECK("fsync.memfd", sys(fsync, memfd_create("m", 0)));
    CHECK("fdatasync.memfd", sys(fdatasync, memfd_create("m", 0)));
    CHECK("syncfs.memfd", sys(syncfs, memfd_create("m", 0)));
    CHECK("syncfs.closed", sys(syncfs, CLOSED_FD));
    CHECK("syncfs.path_only", sys(syncfs, opened("file", O_PATH)));
}
