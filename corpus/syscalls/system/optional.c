/* Interfaces that a kernel may lack or forbid. Whether it has them is the host's choice, so all
 * that is observed is that nonsense never succeeds: a pretended success misleads every caller. */
#include "fixtures/basics.h"

#ifndef SYS_memfd_secret
#define SYS_memfd_secret 447
#endif
#ifndef SYS_map_shadow_stack
#define SYS_map_shadow_stack 453
#endif

#define FAILS(name, ...) FACT(name, (__VA_ARGS__) == -1)

SCENARIO(nonsense)
{

    FAILS("io_uring_setup.unmapped", sys(io_uring_setup, 1, UNMAPPED));
    FAILS("io_uring_enter.closed", sys(io_uring_enter, CLOSED_FD));
    FAILS("io_uring_register.closed", sys(io_uring_register, CLOSED_FD));
    FAILS("bpf.unknown_command", sys(bpf, 9999, scratch, 8));
    FAILS("perf_event_open.unmapped", sys(perf_event_open, UNMAPPED, 0, -1, -1, 0));
    FAILS("userfaultfd.unknown_flag", sys(userfaultfd, UNKNOWN_FLAG));
    FAILS("memfd_secret.unknown_flag", sys(memfd_secret, UNKNOWN_FLAG));
    FAILS("map_shadow_stack.unknown_flag", sys(map_shadow_stack, NULL, PAGE, UNKNOWN_FLAG));
    FAILS("fanotify_init.unknown_flag", sys(fanotify_init, UNKNOWN_FLAG, 0));
    FAILS("fanotify_mark.closed", sys(fanotify_mark, CLOSED_FD, 1, 1, CWD, "."));
    FAILS("landlock_create_ruleset.unmapped", sys(landlock_create_ruleset, UNMAPPED, 8, 0));
    FAILS("landlock_add_rule.closed", sys(landlock_add_rule, CLOSED_FD, 1, scratch, 0));
    FAILS("landlock_restrict_self.closed", sys(landlock_restrict_self, CLOSED_FD, 0));
    FAILS("pkey_alloc.any_flag", sys(pkey_alloc, 1, 0));
    FAILS("pkey_free.never_allocated", sys(pkey_free, 9));
    FAILS("pkey_mprotect.never_allocated", sys(pkey_mprotect, pages(1), PAGE, PROT_READ, 9));
    FAILS("add_key.type_unmapped", sys(add_key, UNMAPPED, "name", NULL, 0, 0));
    FAILS("request_key.type_unmapped", sys(request_key, UNMAPPED, "name", NULL, 0));
    FAILS("keyctl.unknown_operation", sys(keyctl, 9999));
    FAILS("mbind.unknown_mode", sys(mbind, pages(1), PAGE, 99, NULL, 0, 0));
    FAILS("set_mempolicy.unknown_mode", sys(set_mempolicy, 99, NULL, 0));
    FAILS("get_mempolicy.unmapped", sys(get_mempolicy, UNMAPPED, NULL, 0, NULL, 0));
    FAILS("migrate_pages.absent", sys(migrate_pages, ABSENT_PID, 0, NULL, NULL));
    FAILS("move_pages.absent", sys(move_pages, ABSENT_PID, 0, NULL, NULL, NULL, 0));
    FAILS("set_mempolicy_home_node.any_flag", sys(set_mempolicy_home_node, pages(1), PAGE, 0, 1));
}
