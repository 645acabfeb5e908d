/* Dispositions and masks: rt_sigaction, rt_sigprocmask and what each signal does by default. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

/* The kernel's struct, which is not libc's. */
struct action {
    void (*handler)(int);
    unsigned long flags;
    void *restorer;
    uint64_t mask;
};

static struct action old, ignore = {.handler = SIG_IGN};

static long set_action(int signal, const struct action *action, struct action *previous)
{
    return sys(rt_sigaction, signal, action, previous, SET_SIZE);
}

static const char *fate(int signal)
{
    int status;
    pid_t child = CHILD(_exit(sys(kill, getpid(), signal)));
    must(waitpid(child, &status, WUNTRACED));
    if (WIFSTOPPED(status))
        killed(child);
    return status_name(status);
}

SCENARIO(default_actions)
{
    static const int realtime[] = {32, 33, 34, 35, 62, 63, 64};
    for (int signal = 1; signal <= SIGSYS; signal++)
        TEXT(format("kill.default_%s", signal_name(signal)), fate(signal));
    FOR_EACH(signal, realtime)
        TEXT(format("kill.default_%s", signal_name(*signal)), fate(*signal));
}

/* Signals that an emulator or its C library is likely to want for itself. */
SCENARIO(coveted_signals)
{
    static const int signals[] = {SIGILL,  SIGTRAP, SIGABRT, SIGBUS,  SIGFPE, SIGSEGV,
                                  SIGUSR2, SIGPIPE, SIGURG,  SIGPROF, SIGSYS, 32,
                                  33,      34,      63,      64};
    struct action handled;
    catch_signal(SIGUSR1, 0);
    must(set_action(SIGUSR1, NULL, &handled));
    FOR_EACH(signal, signals) {
        const char *name = strdup(signal_name(*signal));
        OUTPUT(format("kill.handled_%s", name), set_action(*signal, &handled, NULL),
               sys(kill, getpid(), *signal), SAY("%s", describe(last_caught)));
        ENDING(format("kill.ignored_%s", name), set_action(*signal, &ignore, NULL),
               _exit(sys(kill, getpid(), *signal)));
        OUTPUT(format("kill.blocked_%s", name), block(BIT(*signal)), sys(kill, getpid(), *signal),
               SAY("%s", pending()));
    }
}

SCENARIO(action_arguments)
{
    CHECK("rt_sigaction.signal_0", set_action(0, NULL, &old));
    CHECK("rt_sigaction.signal_65", set_action(LAST_SIGNAL + 1, NULL, &old));
    CHECK("rt_sigaction.signal_negative", set_action(-1, NULL, NULL));
    CHECK("rt_sigaction.change_sigkill", set_action(SIGKILL, &ignore, NULL));
    CHECK("rt_sigaction.default_sigstop", set_action(SIGSTOP, &(struct action){0}, NULL));
    CHECK("rt_sigaction.query_sigkill", set_action(SIGKILL, NULL, &old));
    CHECK("rt_sigaction.both_null", set_action(SIGUSR1, NULL, NULL));
    CHECK("rt_sigaction.set_size_4", sys(rt_sigaction, SIGUSR1, NULL, &old, 4));
    CHECK("rt_sigaction.set_size_128", sys(rt_sigaction, SIGUSR1, NULL, &old, 128));
    CHECK("rt_sigaction.new_unmapped", set_action(SIGUSR1, UNMAPPED, NULL));
    CHECK("rt_sigaction.fault_before_signal", set_action(0, UNMAPPED, NULL));
    CHECK("rt_sigaction.old_unmapped", set_action(SIGUSR1, &ignore, UNMAPPED));
    FACT("rt_sigaction.acts_despite_fault",
         !set_action(SIGUSR1, NULL, &old) && old.handler == SIG_IGN);
    struct action full = {SIG_DFL, ~0UL, (void *)0x1234, ~0ULL};
    FACT("rt_sigaction.same_struct_in_and_out",
         !set_action(SIGUSR1, &full, &full) && full.handler == SIG_IGN);
    must(set_action(SIGUSR1, NULL, &old));
    HEX("rt_sigaction.unknown_flags_dropped", old.flags);
    HEX("rt_sigaction.restorer_kept", old.restorer);
    TEXT("rt_sigaction.mask_drops_unblockable", set_names(~old.mask));
}

static long set_mask(int how, const uint64_t *signals, uint64_t *previous)
{
    return sys(rt_sigprocmask, how, signals, previous, SET_SIZE);
}

SCENARIO(masks)
{
    uint64_t signals = BIT(SIGUSR2);
    TEXT("rt_sigprocmask.block_adds",
         (block(BIT(SIGHUP)), block(BIT(REALTIME_LOW)), set_names(blocked_set())));
    TEXT("rt_sigprocmask.unblock_removes",
         (unblock(BIT(SIGHUP) | BIT(SIGINT)), set_names(blocked_set())));
    TEXT("rt_sigprocmask.same_set_in_and_out",
         (set_mask(SIG_SETMASK, &signals, &signals), set_names(signals)));
    TEXT("rt_sigprocmask.setmask_replaces", set_names(blocked_set()));
    CHECK("rt_sigprocmask.unknown_how", set_mask(3, &signals, NULL));
    CHECK("rt_sigprocmask.unknown_how_without_set", set_mask(3, NULL, &signals));
    CHECK("rt_sigprocmask.set_size_0", sys(rt_sigprocmask, SIG_BLOCK, NULL, NULL, 0));
    CHECK("rt_sigprocmask.set_size_16", sys(rt_sigprocmask, SIG_BLOCK, NULL, scratch, 16));
    CHECK("rt_sigprocmask.new_unmapped", set_mask(SIG_BLOCK, UNMAPPED, NULL));
    CHECK("rt_sigprocmask.fault_before_how", set_mask(3, UNMAPPED, NULL));
    CHECK("rt_sigprocmask.old_unmapped", set_mask(SIG_SETMASK, SET(~0ULL), UNMAPPED));
    TEXT("rt_sigprocmask.all_but_unblockable", set_names(~blocked_set()));
    CHECK("rt_sigprocmask.fault_with_sigsegv_blocked", set_mask(SIG_BLOCK, NULL, read_only_page()));
    CHECK("rt_sigpending.unmapped", sys(rt_sigpending, UNMAPPED, SET_SIZE));
    CHECK("rt_sigpending.set_size_4", sys(rt_sigpending, cut_short(4), 4));
    CHECK("rt_sigpending.set_size_16", sys(rt_sigpending, scratch, 16));
}

SCENARIO(discarding)
{
    block(~0ULL);
    send_self(SIGUSR1);
    TEXT("rt_sigaction.ignoring_discards_pending", (set_action(SIGUSR1, &ignore, NULL), pending()));
    TEXT("kill.ignored_but_blocked_stays_pending", (send_self(SIGUSR1), pending()));
    send_self(SIGWINCH);
    TEXT("rt_sigaction.default_ignore_discards_pending", (signal(SIGWINCH, SIG_DFL), pending()));
    TEXT("kill.sigcont_discards_stops",
         (send_self(SIGTSTP), send_self(SIGTTIN), send_self(SIGCONT), pending()));
    TEXT("kill.stop_discards_sigcont", (send_self(SIGTTOU), pending()));
    ENDING("rt_sigprocmask.unblocking_kills", send_self(SIGTERM), unblock(BIT(SIGTERM)));
}

static uint64_t mask_inside;
static int depth, deepest;

static void observe_mask(int signal, siginfo_t *info, void *context)
{
    note_signal(signal, info, context);
    mask_inside = blocked_set();
    block(BIT(SIGTERM));
}

static void reenter(int signal, siginfo_t *info, void *context)
{
    note_signal(signal, info, context);
    if (++depth > deepest)
        deepest = depth;
    if (caught[signal] < 3)
        send_self(signal);
    depth--;
}

static const char *mask_in_handler(int flags, uint64_t extra)
{
    handle(SIGUSR1, observe_mask, flags);
    must(set_action(SIGUSR1, NULL, &old));
    old.mask = extra;
    must(set_action(SIGUSR1, &old, NULL));
    send_self(SIGUSR1);
    return set_names(mask_inside);
}

SCENARIO(handler_flags)
{
    block(BIT(SIGHUP));
    TEXT("rt_sigaction.mask_in_handler", mask_in_handler(0, BIT(SIGINT)));
    TEXT("rt_sigreturn.restores_mask", set_names(blocked_set()));
    TEXT("rt_sigaction.nodefer", mask_in_handler(SA_NODEFER, 0));
    TEXT("rt_sigaction.nodefer_but_in_mask", mask_in_handler(SA_NODEFER, BIT(SIGUSR1)));
    TEXT("rt_sigaction.resethand_mask", mask_in_handler(SA_RESETHAND, 0));
    FACT("rt_sigaction.resethand_resets",
         !set_action(SIGUSR1, NULL, &old) && old.handler == SIG_DFL);
    FACT("rt_sigaction.resethand_keeps_flags", old.flags & SA_SIGINFO);
    ENDING("rt_sigaction.resethand_second_kills", send_self(SIGUSR1));
    handle(SIGUSR2, reenter, 0);
    SHOW("rt_sigaction.deferred_reentry", "depth %d", (send_self(SIGUSR2), deepest));
    handle(SIGINT, reenter, SA_NODEFER);
    SHOW("rt_sigaction.nodefer_reentry", "depth %d", (send_self(SIGINT), deepest));
}
