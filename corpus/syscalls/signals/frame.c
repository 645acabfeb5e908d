/* The frame that a handler is given, and what rt_sigreturn takes back from it. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <fenv.h>
#include <ucontext.h>

static uint64_t *saved_mask(ucontext_t *context) { return (uint64_t *)&context->uc_sigmask; }

static void edit_mask(int signal, siginfo_t *info, void *pointer)
{
    ucontext_t *context = pointer;
    (void)signal;
    FACT("rt_sigaction.frame_has_no_link", !context->uc_link);
    TEXT("rt_sigaction.frame_mask", set_names(*saved_mask(context)));
    CHECK("rt_sigaction.frame_info_to_context", (char *)context - (char *)info);
    FACT("rt_sigaction.frame_info_tail_is_zero", all_bytes_are((char *)info + 48, 0, 80));
    *saved_mask(context) = BIT(SIGINT) | BIT(SIGKILL) | BIT(LAST_SIGNAL);
    context->uc_stack = (stack_t){.ss_sp = scratch, .ss_size = sizeof scratch};
    fesetround(FE_DOWNWARD);
    feraiseexcept(FE_DIVBYZERO);
}

SCENARIO(portable_parts)
{
    stack_t stack;
    block(BIT(SIGHUP));
    handle(SIGUSR1, edit_mask, 0);
    fesetround(FE_UPWARD);
    send_self(SIGUSR1);
    TEXT("rt_sigreturn.edited_mask", set_names(blocked_set()));
    CHECK("rt_sigreturn.edited_alternate_stack", sigaltstack(NULL, &stack) ?: (long)stack.ss_size);
    FACT("rt_sigreturn.restores_rounding", fegetround() == FE_UPWARD);
    FACT("rt_sigreturn.restores_exception_flags", !fetestexcept(FE_DIVBYZERO));
}

SCENARIO(interrupted_arithmetic)
{
    double sum = 0;
    uint64_t steps = 0;
    catch_signal(SIGALRM, 0);
    start_ticking();
    for (; caught[SIGALRM] < 10; steps++)
        sum += 0.5;
    FACT("rt_sigreturn.busy_loop_unharmed", sum * 2 == steps);
}

#ifdef __aarch64__

enum { INSTRUCTION = 4 };
enum { FLAGS_Z_C = 0x60000000, FLAGS_N_V = 0x90000000, ROUND_UP = 0x400000, INEXACT = 0x10 };

static mcontext_t seen;
static void (*edit)(mcontext_t *);

static void *record(mcontext_t *machine, uint32_t magic)
{
    for (struct _aarch64_ctx *head = (void *)machine->__reserved; head->size;
         head = (void *)((char *)head + head->size))
        if (head->magic == magic)
            return head;
    return NULL;
}

static struct fpsimd_context *vectors(mcontext_t *machine) { return record(machine, FPSIMD_MAGIC); }

static void step_over(int signal, siginfo_t *info, void *context)
{
    mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
    note_signal(signal, info, context);
    seen = *machine;
    machine->pc += INSTRUCTION;
    if (edit)
        edit(machine);
}

/* What the interrupted code had, or finds on its return. */
static struct {
    uint64_t pc, sp, x9, flags, v0_high, v31_low, fpcr, fpsr;
} state;

/* Loads known values, runs an instruction that traps, and notes what is there afterwards. */
static void trap_with_known_registers(void)
{
    __asm__ volatile("mov x9, #0x99\n movi v0.16b, #0xa0\n movi v31.16b, #0x31\n"
                     "msr nzcv, %[flags]\n msr fpcr, %[fpcr]\n msr fpsr, %[fpsr]\n"
                     "adr x10, 1f\n mov x11, sp\n stp x10, x11, [%[state]]\n"
                     "1: udf #0\n"
                     "mrs x10, nzcv\n stp x9, x10, [%[state], #16]\n"
                     "mov x9, v0.d[1]\n mov x10, v31.d[0]\n stp x9, x10, [%[state], #32]\n"
                     "mrs x9, fpcr\n mrs x10, fpsr\n stp x9, x10, [%[state], #48]\n msr fpcr, xzr"
                     :
                     : [state] "r"(&state), [flags] "r"((long)FLAGS_Z_C),
                       [fpcr] "r"((long)ROUND_UP), [fpsr] "r"((long)INEXACT)
                     : "x9", "x10", "x11", "v0", "v31", "cc", "memory");
}

static void edit_registers(mcontext_t *machine)
{
    machine->regs[9] = 0x1234;
    machine->pstate = FLAGS_N_V;
    vectors(machine)->vregs[0] = (__uint128_t)0x5678 << 64;
    vectors(machine)->fpcr = 0;
    vectors(machine)->fpsr = 1;
}

SCENARIO(registers)
{
    handle(SIGILL, step_over, 0);
    edit = edit_registers;
    trap_with_known_registers();
    FACT("rt_sigaction.frame_pc", seen.pc == state.pc);
    FACT("rt_sigaction.frame_sp", seen.sp == state.sp);
    FACT("rt_sigaction.illegal_instruction_address", (uint64_t)last_caught.si_addr == state.pc);
    HEX("rt_sigaction.frame_x9", seen.regs[9]);
    HEX("rt_sigaction.frame_flags", seen.pstate & 0xf00003df);
    CHECK("rt_sigaction.frame_fpsimd_offset", (char *)vectors(&seen) - (char *)seen.__reserved);
    CHECK("rt_sigaction.frame_fpsimd_size", vectors(&seen)->head.size);
    HEX("rt_sigaction.frame_v0", vectors(&seen)->vregs[0] >> 64);
    HEX("rt_sigaction.frame_v31", vectors(&seen)->vregs[31]);
    HEX("rt_sigaction.frame_fpcr", vectors(&seen)->fpcr);
    HEX("rt_sigaction.frame_fpsr", vectors(&seen)->fpsr);
    HEX("rt_sigreturn.edited_x9", state.x9);
    HEX("rt_sigreturn.edited_flags", state.flags);
    HEX("rt_sigreturn.edited_v0", state.v0_high);
    HEX("rt_sigreturn.untouched_v31", state.v31_low);
    HEX("rt_sigreturn.edited_fpcr", state.fpcr);
    HEX("rt_sigreturn.edited_fpsr", state.fpsr);
}

static void break_magic(mcontext_t *machine) { vectors(machine)->head.magic = 0x1234; }
static void break_size(mcontext_t *machine) { vectors(machine)->head.size += 16; }
static void drop_records(mcontext_t *machine) { vectors(machine)->head = (struct _aarch64_ctx){0}; }
static void ask_for_kernel_mode(mcontext_t *machine) { machine->pstate |= 5; }
static void mask_interrupts(mcontext_t *machine) { machine->pstate |= 0x80; }
static void misalign_pc(mcontext_t *machine) { machine->pc += 2; }

SCENARIO(damaged_frames)
{
    static const struct {
        const char *name;
        void (*damage)(mcontext_t *);
    } cases[] = {
        {"unknown_record", break_magic},        {"wrong_record_size", break_size},
        {"no_fpsimd_record", drop_records},     {"kernel_mode", ask_for_kernel_mode},
        {"masked_interrupts", mask_interrupts}, {"misaligned_pc", misalign_pc},
    };
    handle(SIGILL, step_over, 0);
    FOR_EACH(row, cases)
        ENDING(format("rt_sigreturn.%s", row->name), edit = row->damage,
               trap_with_known_registers());
    ENDING("rt_sigreturn.frame_unmapped",
           __asm__ volatile("mov sp, %0\n mov x8, %1\n svc #0" : : "r"(UNMAPPED),
                            "i"(SYS_rt_sigreturn) : "x8"));
}

/* The exception class, and for a data abort whether it was a write. */
static const char *syndrome(void)
{
    struct esr_context *esr = record(&seen, ESR_MAGIC);
    return esr ? format("class %#lx, write %ld", esr->esr >> 26 & 0x3f, esr->esr >> 6 & 1)
               : "absent";
}

SCENARIO(memory_faults)
{
    char *guarded = pages(1) + PAGE, *base = guarded;
    uint64_t first = 1, second = 2;
    handle(SIGSEGV, step_over, 0);
    __asm__ volatile("ldr %0, [%1], #8" : "+r"(first), "+r"(base));
    TEXT("rt_sigaction.load_syndrome", syndrome());
    FACT("rt_sigaction.frame_fault_address", seen.fault_address == (uint64_t)guarded);
    SHOW("rt_sigaction.faulting_load_changes_nothing", "%lu %td", first, base - guarded);
    __asm__ volatile("stp %1, %2, [%0, #16]!" : "+r"(base) : "r"(first), "r"(second) : "memory");
    TEXT("rt_sigaction.store_syndrome", syndrome());
    CHECK("rt_sigaction.faulting_store_keeps_base", base - guarded);
    char *tagged = (char *)((uint64_t)guarded | 0x5aUL << 56);
    __asm__ volatile("strb wzr, [%0]" : : "r"(tagged) : "memory");
    FACT("rt_sigaction.fault_address_drops_tag", last_caught.si_addr == guarded);
}

SCENARIO(instruction_faults)
{
    FAULT("rt_sigaction.undefined_instruction", __asm__ volatile("udf #1"));
    FAULT("rt_sigaction.breakpoint", __asm__ volatile("brk #7"));
    FAULT("rt_sigaction.halt", __asm__ volatile("hlt #0"));
    FAULT("rt_sigaction.kernel_register", __asm__ volatile("mrs x9, sctlr_el1" :: : "x9"));
    FAULT("rt_sigaction.misaligned_jump", ((void (*)(void))((char *)step_over + 1))());
    FAULT("rt_sigaction.misaligned_exclusive",
          __asm__ volatile("ldxr x9, [%0]" : : "r"(scratch + 12) : "x9"));
    FACT("rt_sigaction.misaligned_exclusive_address", last_caught.si_addr == scratch + 12);
}

static void inspect_entry(int signal, siginfo_t *info, void *context)
{
    mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
    const uint64_t *caller = *(uint64_t **)__builtin_frame_address(0);
    const uint32_t *restorer = __builtin_return_address(0);
    (void)signal;
    CHECK("rt_sigaction.frame_alignment", (uint64_t)info % 16);
    FACT("rt_sigaction.frame_record_links_back",
         caller[0] == machine->regs[29] && caller[1] == machine->regs[30]);
    SHOW("rt_sigaction.default_restorer", "%08x %08x", restorer[0], restorer[1]);
    HEX("rt_sigaction.frame_pc_follows_svc", ((uint32_t *)machine->pc)[-1]);
    CHECK("rt_sigaction.frame_holds_result", machine->regs[0]);
    machine->regs[0] = 77;
}

SCENARIO(without_restorer)
{
    const uint64_t action[] = {(uint64_t)inspect_entry, SA_SIGINFO, 0, 0};
    must(sys(rt_sigaction, SIGUSR1, action, NULL, SET_SIZE));
    long result = sys(kill, getpid(), SIGUSR1);
    CHECK("rt_sigreturn.edited_result", result);
}

#endif
