/* requires: linux 6.6 */
/* Extended attributes, which tmpfs has allowed to users since that version. */
#include "fixtures/basics.h"

#include <sys/xattr.h>

static long set(const char *name, const char *value, int flags)
{
    return sys(setxattr, "file", name, value, strlen(value), flags);
}
static const char *get(const char *name)
{
    return received(sys(getxattr, "file", name, scratch, PAGE));
}

/* A security module may add attributes of its own, so only a search gives a stable answer. */
static bool lists_name(long length)
{
    return length > 0 && memmem(scratch, length, "user.name", sizeof "user.name");
}

SCENARIO(by_name)
{
    make_file("file", "", 0644);
    TEXT("getxattr.absent", get("user.name"));
    CHECK("setxattr.replace_absent", set("user.name", "x", XATTR_REPLACE));
    CHECK("setxattr.create", set("user.name", "value", XATTR_CREATE));
    CHECK("setxattr.create_existing", set("user.name", "x", XATTR_CREATE));
    TEXT("getxattr.value", get("user.name"));
    TEXT("getxattr.name_is_case_sensitive", get("user.NAME"));
    CHECK("getxattr.size_query", sys(getxattr, "file", "user.name", UNMAPPED, 0));
    CHECK("getxattr.buffer_short", sys(getxattr, "file", "user.name", scratch, 4));
    CHECK("getxattr.buffer_unmapped", sys(getxattr, "file", "user.name", UNMAPPED, 9));
    CHECK("getxattr.name_unmapped", sys(getxattr, "file", UNMAPPED, scratch, 9));
    TEXT("setxattr.empty_value", (set("user.empty", "", 0), get("user.empty")));
    CHECK("setxattr.empty_name", set("", "x", 0));
    CHECK("setxattr.prefix_only", set("user.", "x", 0));
    CHECK("setxattr.unknown_prefix", set("other.name", "x", 0));
    CHECK("setxattr.trusted", set("trusted.name", "x", 0));
    CHECK("setxattr.name_too_long", set(format("user.%s", repeated('n', 251)), "x", 0));
    CHECK("setxattr.value_too_long", set("user.name", repeated('v', 65537), 0));
    CHECK("setxattr.unknown_flag", set("user.name", "x", 4));
    CHECK("setxattr.value_unmapped", sys(setxattr, "file", "user.name", UNMAPPED, 1, 0));
    FACT("listxattr.lists", lists_name(sys(listxattr, "file", scratch, PAGE)));
    CHECK("listxattr.buffer_short", sys(listxattr, "file", scratch, 1));
    CHECK("listxattr.buffer_unmapped", sys(listxattr, "file", UNMAPPED, PAGE));
    CHECK("removexattr.present", sys(removexattr, "file", "user.name"));
    CHECK("removexattr.absent", sys(removexattr, "file", "user.name"));
    CHECK("setxattr.read_only_file", chmod("file", 0444) ?: set("user.name", "x", 0));
    TEXT("getxattr.unreadable_file", (chmod("file", 0200), get("user.empty")));
}

SCENARIO(by_link_and_descriptor)
{
    make_file("file", "", 0644);
    int fd = opened("file", O_RDONLY);
    must(symlink("file", "link"));
    CHECK("fsetxattr.read_only_descriptor", sys(fsetxattr, fd, "user.name", "value", 5, 0));
    TEXT("fgetxattr.value", received(sys(fgetxattr, fd, "user.name", scratch, PAGE)));
    FACT("flistxattr.lists", lists_name(sys(flistxattr, fd, scratch, PAGE)));
    TEXT("getxattr.follows_link", received(sys(getxattr, "link", "user.name", scratch, PAGE)));
    CHECK("lgetxattr.link_itself", sys(lgetxattr, "link", "user.name", scratch, PAGE));
    CHECK("lsetxattr.link_itself", sys(lsetxattr, "link", "user.name", "x", 1, 0));
    FACT("llistxattr.link_itself", lists_name(sys(llistxattr, "link", scratch, PAGE)));
    CHECK("lremovexattr.link_itself", sys(lremovexattr, "link", "user.name"));
    CHECK("fgetxattr.path_only",
          sys(fgetxattr, opened("file", O_PATH), "user.name", scratch, PAGE));
    CHECK("fsetxattr.closed", sys(fsetxattr, CLOSED_FD, "user.name", "x", 1, 0));
    CHECK("fremovexattr.present", sys(fremovexattr, fd, "user.name"));
    CHECK("fremovexattr.absent", sys(fremovexattr, fd, "user.name"));
}
