/* User and group ids and capabilities of a process without privilege. */
#include "fixtures/basics.h"

#include <linux/capability.h>

/* Inside a user namespace a stranger's id is unmapped, which changes the errno but not the answer.
 */
#define REFUSED(name, call) FACT(name, (call) == -1 && (errno == EPERM || errno == EINVAL))

SCENARIO(users_and_groups)
{
    const struct {
        const char *kind;
        long get, get_effective, get_all, set, set_two, set_all, set_file_system;
    } families[] = {
        {"uid", SYS_getuid, SYS_geteuid, SYS_getresuid, SYS_setuid, SYS_setreuid, SYS_setresuid,
         SYS_setfsuid},
        {"gid", SYS_getgid, SYS_getegid, SYS_getresgid, SYS_setgid, SYS_setregid, SYS_setresgid,
         SYS_setfsgid},
    };
    FOR_EACH(calls, families) {
        const char *kind = calls->kind;
        long own = syscall(calls->get), stranger = own + 1;
        unsigned ids[4] = {[3] = 7};
        FACT(format("get%s.not_root", kind), own != 0);
        FACT(format("gete%s.equals_real", kind), syscall(calls->get_effective) == own);
        FACT(format("getres%s.all_equal", kind), !syscall(calls->get_all, ids, ids + 1, ids + 2) &&
                                                     ids[0] == own && ids[1] == own &&
                                                     ids[2] == own && ids[3] == 7);
        CHECK(format("getres%s.first_null", kind), syscall(calls->get_all, NULL, ids, ids));
        CHECK(format("getres%s.last_unmapped", kind), syscall(calls->get_all, ids, ids, UNMAPPED));
        CHECK(format("set%s.own", kind), syscall(calls->set, own));
        CHECK(format("set%s.high_bits_ignored", kind), syscall(calls->set, 1L << 32 | own));
        CHECK(format("set%s.minus_1", kind), syscall(calls->set, -1L));
        REFUSED(format("set%s.root", kind), syscall(calls->set, 0L));
        CHECK(format("setre%s.no_change", kind), syscall(calls->set_two, -1L, -1L));
        CHECK(format("setre%s.own", kind), syscall(calls->set_two, own, own));
        REFUSED(format("setre%s.stranger", kind), syscall(calls->set_two, -1L, stranger));
        CHECK(format("setres%s.own", kind), syscall(calls->set_all, own, -1L, own));
        REFUSED(format("setres%s.stranger_saved", kind),
                syscall(calls->set_all, -1L, -1L, stranger));
        FACT(format("setfs%s.returns_previous", kind),
             syscall(calls->set_file_system, stranger) == own);
        FACT(format("setfs%s.stranger_ignored", kind), syscall(calls->set_file_system, -1L) == own);
    }
    long count = sys(getgroups, 0, NULL);
    OK("getgroups.count", count);
    FACT("getgroups.list_matches_count",
         sys(getgroups, sizeof scratch / sizeof(gid_t), scratch) == count);
    CHECK("getgroups.negative_size", sys(getgroups, -1, scratch));
    CHECK("setgroups.empty", sys(setgroups, 0, NULL));
    CHECK("setgroups.privilege_before_size", sys(setgroups, -1, NULL));
}

#define HEADER(version, pid) (&(struct __user_cap_header_struct){version, pid})
#define CURRENT _LINUX_CAPABILITY_VERSION_3

SCENARIO(capabilities)
{
    struct __user_cap_data_struct sets[2];
    struct __user_cap_header_struct unknown = {0, 0};
    memset(sets, 0xff, sizeof sets);
    CHECK("capget.version_1", sys(capget, HEADER(_LINUX_CAPABILITY_VERSION_1, 0), sets));
    HEX("capget.version_1_fills_one_word", sets[1].effective);
    CHECK("capget.version_3", sys(capget, HEADER(CURRENT, getpid()), sets));
    FACT("capget.none_held", all_bytes_are(sets, 0, sizeof sets));
    CHECK("capget.unknown_version", sys(capget, &unknown, sets));
    HEX("capget.preferred_version", unknown.version);
    CHECK("capget.version_query", sys(capget, HEADER(0, 0), NULL));
    CHECK("capget.negative_pid", sys(capget, HEADER(CURRENT, -1), sets));
    CHECK("capget.absent_pid", sys(capget, HEADER(CURRENT, ABSENT_PID), sets));
    CHECK("capget.header_unmapped", sys(capget, UNMAPPED, sets));
    CHECK("capget.data_unmapped", sys(capget, HEADER(CURRENT, 0), UNMAPPED));
    CHECK("capset.none", sys(capset, HEADER(CURRENT, 0), sets));
    CHECK("capset.other_process", sys(capset, HEADER(CURRENT, getppid()), sets));
    CHECK("capset.data_null", sys(capset, HEADER(CURRENT, 0), NULL));
    CHECK("capset.unknown_version", sys(capset, HEADER(0, 0), sets));
    sets[0].effective = 1 << CAP_CHOWN;
    CHECK("capset.effective_beyond_permitted", sys(capset, HEADER(CURRENT, 0), sets));
}
