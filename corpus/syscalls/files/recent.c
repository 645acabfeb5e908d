/* requires: linux 6.6 */
/* File calls and rules that are newer than Linux 5.15. */
#include "fixtures/basics.h"

SCENARIO(modes)
{
    int fd = file_with("file", "");
    must(symlink("file", "link"));
    OCTAL("fchmodat2.follows_link", sys(fchmodat2, CWD, "link", 0600, 0) ?: fd_status(fd).st_mode);
    OCTAL("fchmodat2.nofollow_file",
          sys(fchmodat2, CWD, "file", 0640, AT_SYMLINK_NOFOLLOW) ?: fd_status(fd).st_mode);
    CHECK("fchmodat2.nofollow_link", sys(fchmodat2, CWD, "link", 0600, AT_SYMLINK_NOFOLLOW));
    OCTAL("fchmodat2.empty_path",
          sys(fchmodat2, opened("file", O_PATH), "", 0604, AT_EMPTY_PATH) ?: fd_status(fd).st_mode);
    CHECK("fchmodat2.unknown_flag", sys(fchmodat2, CWD, "file", 0600, UNKNOWN_FLAG));
    OK("openat.create_with_directory", sys(openat, CWD, "new", O_CREAT | O_DIRECTORY, 0600));
}

SCENARIO(page_cache)
{
    int fd = must(memfd_create("cached", 0));
    uint64_t range[2] = {0, 0}, counts[5];
    must(write(fd, scratch, 3 * PAGE));
    CHECK("cachestat.cached_pages", sys(cachestat, fd, range, counts, 0) ?: (long)counts[0]);
    CHECK("cachestat.any_flag", sys(cachestat, fd, range, counts, 1));
    CHECK("cachestat.range_unmapped", sys(cachestat, fd, UNMAPPED, counts, 0));
    CHECK("cachestat.closed", sys(cachestat, CLOSED_FD, range, counts, 0));
}
