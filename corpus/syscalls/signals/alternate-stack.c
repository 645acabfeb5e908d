/* sigaltstack, from outside a handler and from inside one. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <ucontext.h>

#define STACK(flags, size) (&(stack_t){.ss_sp = scratch, .ss_flags = flags, .ss_size = size})

static const char *describe_stack(stack_t stack)
{
    const char *base = stack.ss_sp == scratch ? "ours" : stack.ss_sp ? "other" : "null";
    return format("%s, %zu bytes, flags %#x", base, stack.ss_size, stack.ss_flags);
}

static const char *current(void)
{
    stack_t stack;
    return sys(sigaltstack, NULL, &stack) ? errno_name(errno) : describe_stack(stack);
}

static const char *after_setting(const stack_t *stack)
{
    return sys(sigaltstack, stack, NULL) ? errno_name(errno) : current();
}

SCENARIO(settings)
{
    TEXT("sigaltstack.initial", current());
    TEXT("sigaltstack.set", after_setting(STACK(0, sizeof scratch)));
    TEXT("sigaltstack.onstack_flag_accepted", after_setting(STACK(SS_ONSTACK, 32768)));
    TEXT("sigaltstack.unknown_flag", after_setting(STACK(4, 32768)));
    TEXT("sigaltstack.both_flags", after_setting(STACK(SS_ONSTACK | SS_DISABLE, 32768)));
    TEXT("sigaltstack.size_2047", after_setting(STACK(0, 2047)));
    TEXT("sigaltstack.size_5119", after_setting(STACK(0, 5119)));
    TEXT("sigaltstack.size_5120", after_setting(STACK(0, 5120)));
    TEXT("sigaltstack.disable_ignores_size", after_setting(STACK(SS_DISABLE, 1)));
    TEXT("sigaltstack.new_unmapped", after_setting(UNMAPPED));
    CHECK("sigaltstack.old_unmapped", sys(sigaltstack, STACK(0, 32768), UNMAPPED));
    TEXT("sigaltstack.acts_despite_fault", current());
    CHECK("sigaltstack.both_null", sys(sigaltstack, NULL, NULL));
}

static const char *situation;
static char *frames[2];

static void note_frame(int signal, siginfo_t *info, void *context)
{
    (void)info, (void)context;
    frames[signal == SIGUSR2] = __builtin_frame_address(0);
}

static bool on_alternate_stack(const char *frame)
{
    return frame > scratch && frame < scratch + sizeof scratch;
}

static void look_around(int signal, siginfo_t *info, void *context)
{
    note_frame(signal, info, context);
    FACT(format("sigaltstack.%s_runs_on_it", situation), on_alternate_stack(frames[0]));
    TEXT(format("sigaltstack.%s_query", situation), current());
    TEXT(format("sigaltstack.%s_context", situation),
         describe_stack(((ucontext_t *)context)->uc_stack));
    raise(SIGUSR2);
    FACT(format("sigaltstack.%s_nested_below", situation),
         on_alternate_stack(frames[1]) && frames[1] < frames[0]);
    CHECK(format("sigaltstack.%s_disable", situation),
          sys(sigaltstack, STACK(SS_DISABLE, 0), NULL));
}

static void deliver(const char *name, int stack_flags, int action_flags)
{
    situation = name;
    must(sys(sigaltstack, STACK(stack_flags, sizeof scratch), NULL));
    handle(SIGUSR1, look_around, action_flags);
    handle(SIGUSR2, note_frame, action_flags);
    raise(SIGUSR1);
    TEXT(format("sigaltstack.%s_afterwards", name), current());
}

SCENARIO(used) { deliver("used", 0, SA_ONSTACK); }
SCENARIO(not_asked_for) { deliver("not_asked_for", 0, 0); }
SCENARIO(disabled) { deliver("disabled", SS_DISABLE, SA_ONSTACK); }

SCENARIO(disarming)
{
    CHECK("sigaltstack.autodisarm", sys(sigaltstack, STACK(SS_AUTODISARM, sizeof scratch), NULL));
    deliver("autodisarm", SS_AUTODISARM, SA_ONSTACK);
}

static void *describe_own(void *unused) { return (void)unused, (void *)current(); }

SCENARIO(per_thread)
{
    must(sys(sigaltstack, STACK(0, sizeof scratch), NULL));
    TEXT("sigaltstack.new_thread_has_none", (char *)join(start_thread(describe_own, NULL)));
}
