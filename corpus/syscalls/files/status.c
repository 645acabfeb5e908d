/* What stat, statx, statfs and access report. */
#include "fixtures/basics.h"

#include <sys/sysmacros.h>
#include <sys/vfs.h>

enum { CANARY = 0x5a };

static struct stat status;
static struct statx extended;

SCENARIO(stat_fields)
{
    int fd = file_with("file", "12345");
    must(link("file", "second"));
    must(symlink("file", "link"));
    must(futimens(fd, (struct timespec[]){{1000, 111}, {2000, 222}}));
    memset(scratch, CANARY, 2 * sizeof status);
    CHECK("fstat.file", sys(fstat, fd, scratch));
    FACT("fstat.stays_inside_struct",
         all_bytes_are(scratch + sizeof status, CANARY, sizeof status));
    memcpy(&status, scratch, sizeof status);
    OCTAL("fstat.mode", status.st_mode);
    CHECK("fstat.size", status.st_size);
    CHECK("fstat.links", status.st_nlink);
    CHECK("fstat.rdev_of_file", status.st_rdev);
    FACT("fstat.owner", status.st_uid == geteuid() && status.st_gid == getegid());
    FACT("fstat.block_size_positive", status.st_blksize > 0);
    CHECK("fstat.access_time", nanoseconds(status.st_atim));
    CHECK("fstat.modification_time", nanoseconds(status.st_mtim));
    FACT("fstat.same_inode_as_hard_link", status.st_ino == path_status("second").st_ino);
    CHECK("fstat.unmapped", sys(fstat, fd, UNMAPPED));
    CHECK("fstat.null", sys(fstat, fd, NULL));
    CHECK("fstat.cut_short", sys(fstat, fd, cut_short(sizeof status - 8)));
    CHECK("fstat.descriptor_before_fault", sys(fstat, CLOSED_FD, UNMAPPED));
    CHECK("fstat.at_fdcwd", sys(fstat, CWD, &status));
    must(sys(newfstatat, CWD, "link", &status, AT_SYMLINK_NOFOLLOW));
    SHOW("newfstatat.link_itself", "%o %ld", status.st_mode, status.st_size);
    must(sys(newfstatat, CWD, "link", &status));
    SHOW("newfstatat.link_followed", "%o %ld", status.st_mode, status.st_size);
    must(sys(newfstatat, CWD, "/dev/zero", &status));
    SHOW("newfstatat.device_number", "%u:%u", major(status.st_rdev), minor(status.st_rdev));
    CHECK("newfstatat.empty_path",
          sys(newfstatat, fd, "", &status, AT_EMPTY_PATH) ?: status.st_size);
    FACT("newfstatat.empty_path_cwd",
         !sys(newfstatat, CWD, "", &status, AT_EMPTY_PATH) && S_ISDIR(status.st_mode));
    CHECK("newfstatat.empty_path_closed", sys(newfstatat, CLOSED_FD, "", &status, AT_EMPTY_PATH));
    CHECK("newfstatat.no_automount", sys(newfstatat, CWD, "file", &status, AT_NO_AUTOMOUNT));
    CHECK("newfstatat.unknown_flag", sys(newfstatat, CWD, "file", &status, UNKNOWN_FLAG));
    CHECK("newfstatat.buffer_unmapped", sys(newfstatat, CWD, "file", UNMAPPED));
    CHECK("newfstatat.missing_before_fault", sys(newfstatat, CWD, "absent", UNMAPPED));
    must(unlink("file"));
    must(unlink("second"));
    CHECK("fstat.links_when_unlinked", fd_status(fd).st_nlink);
}

static long query(int folder, const char *path, int flags, unsigned mask)
{
    return sys(statx, folder, path, flags, mask, &extended);
}

SCENARIO(statx_fields)
{
    int fd = file_with("file", "12345");
    must(symlink("file", "link"));
    must(futimens(fd, (struct timespec[]){{1000, 111}, {2000, 222}}));
    CHECK("statx.file", query(CWD, "file", 0, STATX_BASIC_STATS));
    status = fd_status(fd);
    HEX("statx.basic_mask", extended.stx_mask & STATX_BASIC_STATS);
    OCTAL("statx.mode", extended.stx_mode);
    CHECK("statx.size", extended.stx_size);
    CHECK("statx.links", extended.stx_nlink);
    SHOW("statx.modification_time", "%ld.%u", extended.stx_mtime.tv_sec,
         extended.stx_mtime.tv_nsec);
    FACT("statx.inode_as_stat", extended.stx_ino == status.st_ino);
    FACT("statx.owner_as_stat",
         extended.stx_uid == status.st_uid && extended.stx_gid == status.st_gid);
    FACT("statx.device_as_stat",
         makedev(extended.stx_dev_major, extended.stx_dev_minor) == status.st_dev);
    OCTAL("statx.link_itself",
          query(CWD, "link", AT_SYMLINK_NOFOLLOW, STATX_MODE) ?: extended.stx_mode);
    CHECK("statx.empty_path", query(fd, "", AT_EMPTY_PATH, STATX_SIZE) ?: (long)extended.stx_size);
    CHECK("statx.device_minor", query(CWD, "/dev/null", 0, STATX_TYPE) ?: extended.stx_rdev_minor);
    CHECK("statx.empty_mask", query(CWD, "file", 0, 0));
    CHECK("statx.reserved_mask", query(CWD, "file", 0, 0x80000000));
    CHECK("statx.unknown_flag", query(CWD, "file", UNKNOWN_FLAG, 0));
    CHECK("statx.force_sync", query(CWD, "file", AT_STATX_FORCE_SYNC, 0));
    CHECK("statx.both_sync_flags", query(CWD, "file", AT_STATX_SYNC_TYPE, 0));
    CHECK("statx.buffer_unmapped", sys(statx, CWD, "file", 0, 0, UNMAPPED));
    CHECK("statx.missing_before_fault", sys(statx, CWD, "absent", 0, 0, UNMAPPED));
    enum { MOUNT_ID = 0x1000, MOUNT_ROOT = 0x2000 };
    must(query(CWD, "/proc", 0, MOUNT_ID));
    FACT("statx.mount_id_given", extended.stx_mask & MOUNT_ID);
    FACT("statx.proc_is_mount_root", extended.stx_attributes & MOUNT_ROOT);
}

SCENARIO(file_systems)
{
    struct statfs system;
    HEX("statfs.proc_type", sys(statfs, "/proc", &system) ?: (long)system.f_type);
    CHECK("statfs.proc_block_size", system.f_bsize);
    CHECK("statfs.proc_name_length", system.f_namelen);
    CHECK("statfs.proc_fragment_size", system.f_frsize);
    FACT("statfs.flags_marked_valid", system.f_flags & 0x20);
    CHECK("statfs.buffer_unmapped", sys(statfs, ".", UNMAPPED));
    CHECK("statfs.missing_before_fault", sys(statfs, "absent", UNMAPPED));
    HEX("fstatfs.pipe_type", sys(fstatfs, pipe_with("", 0).reader, &system) ?: (long)system.f_type);
    HEX("fstatfs.memfd_type", sys(fstatfs, memfd_create("m", 0), &system) ?: (long)system.f_type);
    CHECK("fstatfs.buffer_unmapped", sys(fstatfs, opened(".", O_RDONLY), UNMAPPED));
    CHECK("fstatfs.descriptor_before_fault", sys(fstatfs, CLOSED_FD, UNMAPPED));
}

SCENARIO(permissions)
{
    static const struct named wishes[] = {NAMED(F_OK), NAMED(R_OK), NAMED(W_OK), NAMED(X_OK)};
    static const mode_t modes[] = {0077, 0400, 0200, 0100};
    FOR_EACH(mode, modes) {
        make_file(format("%o", *mode), "", *mode);
        FOR_EACH(wish, wishes)
            CHECK(format("faccessat.%s_on_%03o", wish->name, *mode),
                  sys(faccessat, CWD, format("%o", *mode), wish->value));
    }
    must(symlink("absent", "dangling"));
    CHECK("faccessat.needs_every_bit", sys(faccessat, CWD, "400", R_OK | W_OK));
    CHECK("faccessat.unknown_mode", sys(faccessat, CWD, "400", 8));
    CHECK("faccessat.mode_before_fault", sys(faccessat, CWD, UNMAPPED, 8));
    CHECK("faccessat.has_no_flags", sys(faccessat, CWD, "dangling", F_OK, AT_SYMLINK_NOFOLLOW));
    CHECK("faccessat2.nofollow", sys(faccessat2, CWD, "dangling", W_OK, AT_SYMLINK_NOFOLLOW));
    CHECK("faccessat2.effective", sys(faccessat2, CWD, "400", W_OK, AT_EACCESS));
    CHECK("faccessat2.empty_path", sys(faccessat2, opened("400", O_PATH), "", R_OK, AT_EMPTY_PATH));
    CHECK("faccessat2.empty_path_denied",
          sys(faccessat2, opened("400", O_PATH), "", X_OK, AT_EMPTY_PATH));
    CHECK("faccessat2.unknown_flag", sys(faccessat2, CWD, "400", R_OK, UNKNOWN_FLAG));
}
