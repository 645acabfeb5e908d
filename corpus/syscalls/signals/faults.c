/* Memory faults: their codes and addresses, and what happens when one cannot be handled. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

static void load(char *address) { peek(address); }
static void store(char *address) { poke(address, 1); }
static void exchange(char *address) { __atomic_exchange_n((int *)address, 1, __ATOMIC_SEQ_CST); }
static void jump(char *address) { ((void (*)(void))address)(); }

SCENARIO(codes_and_addresses)
{
    /* The hole is made last, so that no other mapping lands in it. */
    const struct named places[] = {
        {"null", 0},
        {"inaccessible", (long)pages(1) - 8},
        {"read_only", (long)read_only_page() + 8},
        {"kernel", -(1L << 30)},
        {"unmapped", (long)pages_with_hole() + PAGE + 8},
    };
    static const struct {
        const char *name;
        void (*touch)(char *);
    } accesses[] = {
        {"load", load},
        {"store", store},
        {"exchange", exchange},
        {"jump", jump},
    };
    FOR_EACH(place, places)
        FOR_EACH(access, accesses) {
            FAULT(format("rt_sigaction.%s_%s", access->name, place->name),
                  access->touch((char *)place->value));
            if (last_caught.si_signo)
                FACT(format("rt_sigaction.%s_%s_address", access->name, place->name),
                     (long)last_caught.si_addr == place->value);
        }
    FAULT("rt_sigaction.store_to_own_code", store((char *)load));
    FAULT("rt_sigaction.store_to_constant", store((char *)"constant"));
    char *edge = cut_short(4);
    FAULT("rt_sigaction.load_across_pages", (void)*(volatile uint64_t *)edge);
    CHECK("rt_sigaction.load_across_pages_address", (char *)last_caught.si_addr - edge);
}

static void make_writable(int signal, siginfo_t *info, void *context)
{
    note_signal(signal, info, context);
    mprotect((void *)((long)info->si_addr & -PAGE), PAGE, READ_WRITE);
}

SCENARIO(resuming)
{
    enum { PAGES = 20 };
    volatile long *table = (long *)mapped(PAGES * PAGE, PROT_NONE, ANONYMOUS, -1);
    long sum = 0;
    handle(SIGSEGV, make_writable, 0);
    for (long i = 0; i < PAGES * PAGE / 8; i++)
        sum += table[i] += i;
    CHECK("rt_sigreturn.retries_faulting_access", sum);
    CHECK("rt_sigreturn.one_fault_a_page", caught[SIGSEGV]);
}

SCENARIO(bad_pointers_beside_a_pending_fault_signal)
{
    block(BIT(SIGSEGV) | BIT(SIGBUS));
    raise(SIGSEGV);
    send_self(SIGBUS);
    char *past_end = mapped(PAGE, READ_WRITE, MAP_SHARED, file_with("empty", ""));
    CHECK("rt_sigprocmask.unmapped_with_sigsegv_pending",
          sys(rt_sigprocmask, SIG_BLOCK, NULL, UNMAPPED, SET_SIZE));
    CHECK("readv.unmapped_with_sigsegv_pending", sys(readv, STDIN_FILENO, UNMAPPED, 1));
    CHECK("rt_sigpending.past_end_with_sigbus_pending", sys(rt_sigpending, past_end, SET_SIZE));
    TEXT("rt_sigpending.fault_signals_stay", pending());
}

static void fault_again(int signal, siginfo_t *info, void *context)
{
    note_signal(signal, info, context);
    store(UNMAPPED);
}

static void exit_with_signal(int signal, siginfo_t *info, void *context)
{
    (void)info, (void)context;
    _exit(signal);
}

static void overflow_stack(void)
{
    for (;;)
        poke(__builtin_alloca(PAGE), 1);
}

static void use_alternate_stack(void *stack)
{
    must(sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof scratch}, NULL));
}

SCENARIO(unhandled)
{
    ENDING("rt_sigaction.fault_by_default", store(UNMAPPED));
    ENDING("rt_sigaction.fault_while_ignored", signal(SIGSEGV, SIG_IGN), store(UNMAPPED));
    ENDING("rt_sigaction.fault_while_blocked", catch_signal(SIGSEGV, 0), block(BIT(SIGSEGV)),
           store(UNMAPPED));
    ENDING("rt_sigaction.fault_in_own_handler", handle(SIGSEGV, fault_again, 0), store(UNMAPPED));
    ENDING("rt_sigaction.fault_after_resethand", catch_signal(SIGSEGV, SA_RESETHAND),
           store(UNMAPPED));
    ENDING("rt_sigaction.handler_unmapped", signal(SIGUSR1, (void (*)(int))UNMAPPED),
           raise(SIGUSR1));
    ENDING("rt_sigaction.bus_error_by_default",
           load(mapped(PAGE, PROT_READ, MAP_SHARED, file_with("empty", ""))));
    ENDING("rt_sigaction.abort_despite_handler", catch_signal(SIGABRT, 0), abort());
    handle(SIGSEGV, exit_with_signal, SA_ONSTACK);
    ENDING("sigaltstack.overflow_without", overflow_stack());
    ENDING("sigaltstack.overflow_with", use_alternate_stack(scratch), overflow_stack());
    catch_signal(SIGUSR1, SA_ONSTACK);
    use_alternate_stack(mapped(sizeof scratch, PROT_NONE, ANONYMOUS, -1));
    ENDING("sigaltstack.inaccessible", raise(SIGUSR1));
    ENDING("sigaltstack.inaccessible_raises_sigsegv", handle(SIGSEGV, exit_with_signal, 0),
           raise(SIGUSR1));
}
