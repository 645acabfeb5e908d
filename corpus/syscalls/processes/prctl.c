/* prctl, personality and seccomp: a process's switches. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/utsname.h>

static const char *own_name(void)
{
    return sys(prctl, PR_GET_NAME, scratch) ? errno_name(errno) : format("%s", scratch);
}

static void *rename_thread(void *name) { return (void *)sys(prctl, PR_SET_NAME, name); }

SCENARIO(names)
{
    TEXT("prctl.name_is_cut", (sys(prctl, PR_SET_NAME, "a name that is far too long"), own_name()));
    TEXT("prctl.name_at_page_end",
         (sys(prctl, PR_SET_NAME, strcpy(cut_short(4), "end")), own_name()));
    TEXT("prctl.name_is_per_thread", (join(start_thread(rename_thread, "thread")), own_name()));
    CHECK("prctl.set_name_unmapped", sys(prctl, PR_SET_NAME, UNMAPPED));
    CHECK("prctl.get_name_needs_16_bytes", sys(prctl, PR_GET_NAME, cut_short(15)));
}

SCENARIO(switches)
{
    CHECK("prctl.unknown_option", sys(prctl, 9999));
    CHECK("prctl.dumpable_initial", sys(prctl, PR_GET_DUMPABLE));
    CHECK("prctl.dumpable_off", sys(prctl, PR_SET_DUMPABLE, 0) ?: sys(prctl, PR_GET_DUMPABLE));
    CHECK("prctl.dumpable_2", sys(prctl, PR_SET_DUMPABLE, 2));
    CHECK("prctl.keepcaps_2", sys(prctl, PR_SET_KEEPCAPS, 2));
    CHECK("prctl.pdeathsig_65", sys(prctl, PR_SET_PDEATHSIG, LAST_SIGNAL + 1));
    CHECK("prctl.pdeathsig_unmapped", sys(prctl, PR_GET_PDEATHSIG, UNMAPPED));
    CHECK("prctl.no_new_privs_cannot_clear", sys(prctl, PR_SET_NO_NEW_PRIVS, 0));
    CHECK("prctl.no_new_privs_extra_argument", sys(prctl, PR_SET_NO_NEW_PRIVS, 1, 1));
    CHECK("prctl.timer_slack_beyond_32_bits",
          sys(prctl, PR_SET_TIMERSLACK, 1L << 33) ?: sys(prctl, PR_GET_TIMERSLACK));
    CHECK("prctl.timing", sys(prctl, PR_GET_TIMING));
    CHECK("prctl.huge_pages_off",
          sys(prctl, PR_SET_THP_DISABLE, 1) ?: sys(prctl, PR_GET_THP_DISABLE));
    CHECK("prctl.machine_check_policy", sys(prctl, PR_MCE_KILL, PR_MCE_KILL_SET, PR_MCE_KILL_EARLY)
                                            ?: sys(prctl, PR_MCE_KILL_GET));
    OK("prctl.bounding_set", sys(prctl, PR_CAPBSET_READ, 0));
    CHECK("prctl.bounding_set_unknown", sys(prctl, PR_CAPBSET_READ, 200));
    CHECK("prctl.bounding_set_drop", sys(prctl, PR_CAPBSET_DROP, 0));
    CHECK("prctl.ambient_is_set", sys(prctl, PR_CAP_AMBIENT, PR_CAP_AMBIENT_IS_SET, 0));
    CHECK("prctl.ambient_raise", sys(prctl, PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, 0));
    CHECK("prctl.securebits_set", sys(prctl, PR_SET_SECUREBITS, 1));
    CHECK("prctl.io_flusher", sys(prctl, PR_GET_IO_FLUSHER));
    CHECK("prctl.endianness", sys(prctl, PR_GET_ENDIAN, scratch));
    void *address = NULL;
    sys(set_tid_address, scratch);
    FACT("prctl.tid_address", !sys(prctl, PR_GET_TID_ADDRESS, &address) && address == scratch);
}

SCENARIO(personalities)
{
    enum { QUERY = -1 };
    struct utsname system;
    HEX("personality.initial", sys(personality, QUERY));
    HEX("personality.returns_previous", sys(personality, UNAME26));
    SHOW("personality.uname26", "%.4s", (uname(&system), system.release));
    ENDING("personality.inherited", _exit(sys(personality, QUERY) == UNAME26));
    HEX("personality.no_randomize", (sys(personality, ADDR_NO_RANDOMIZE), sys(personality, QUERY)));
}

/* Gives `verdict` to getppid and allows the rest. */
static long filter(uint32_t verdict)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_getppid, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, verdict),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {COUNT(rules), rules};
    return sys(seccomp, SECCOMP_SET_MODE_FILTER, 0, &program);
}

ROLE(asks_for_parent) { SAY("%s", sys(getppid) < 0 ? errno_name(errno) : "allowed"); }

SCENARIO(filters)
{
    must(sys(prctl, PR_SET_NO_NEW_PRIVS, 1));
    CHECK("seccomp.unknown_operation", sys(seccomp, 99));
    CHECK("seccomp.action_available",
          sys(seccomp, SECCOMP_GET_ACTION_AVAIL, 0, INT(SECCOMP_RET_ERRNO)));
    CHECK("seccomp.program_unmapped", sys(seccomp, SECCOMP_SET_MODE_FILTER, 0, UNMAPPED));
    CHECK("seccomp.program_empty", sys(seccomp, SECCOMP_SET_MODE_FILTER, 0, scratch));
    ENDING("seccomp.kills", filter(SECCOMP_RET_KILL_PROCESS), sys(getppid));
    OUTPUT("seccomp.traps", catch_signal(SIGSYS, 0), filter(SECCOMP_RET_TRAP | 7), sys(getppid),
           SAY("%s, data %d, names call %d", describe(last_caught), last_caught.si_errno,
               last_caught.si_syscall == SYS_getppid));
    OK("seccomp.returns_errno", filter(SECCOMP_RET_ERRNO | EDOM) ?: sys(getppid));
    CHECK("prctl.seccomp_mode", sys(prctl, PR_GET_SECCOMP));
    OUTPUT("seccomp.survives_exec", become("asks_for_parent"));
}

#ifdef __aarch64__
SCENARIO(tagged_addresses)
{
    char *tagged = (char *)((uint64_t)strcpy(scratch, "text") | 0x5aUL << 56);
    int sink = pipe_with("", 0).writer;
    CHECK("prctl.tagged_addresses_initial", sys(prctl, PR_GET_TAGGED_ADDR_CTRL));
    CHECK("write.tagged_address_refused", sys(write, sink, tagged, 4));
    CHECK("mprotect.tagged_address",
          sys(mprotect, (uint64_t)pages(1) | 0x5aUL << 56, PAGE, PROT_READ));
    CHECK("prctl.tagged_addresses_on", sys(prctl, PR_SET_TAGGED_ADDR_CTRL, PR_TAGGED_ADDR_ENABLE)
                                           ?: sys(prctl, PR_GET_TAGGED_ADDR_CTRL));
    CHECK("write.tagged_address_accepted", sys(write, sink, tagged, 4));
}
#endif
