/* Runs a few instructions on a given register file, and captures all that they leave.
 *
 * Code and data live at a fixed address, so that results which hold addresses are the same on
 * every run. */
#ifndef MACHINE_H
#define MACHINE_H

#include "probe.h"

typedef unsigned __int128 vector;

enum { SP = 31, REGISTERS = 32, MAX_SEQUENCE = 3, STUBS = 64 };

/* The trampoline below knows the offsets in these two structures. */
struct inputs {
    const uint64_t *x; /* x[SP] is the stack pointer */
    const vector *v;
    uint64_t nzcv, fpcr;
    uint64_t fpsr;
    const uint32_t *entry;
};

struct outputs {
    uint64_t x[REGISTERS];
    vector v[REGISTERS];
    uint64_t nzcv, fpsr;
    uint64_t branch; /* 0 if control fell through, 1 if it went forward, 2 if backward */
    uint64_t signal;
};

/* A branch that ends the sequence lands on `forward` with an offset of 2 words. So does one with
 * an offset of -2 on `backward`, if it is the only instruction. */
struct stub {
    uint32_t backward, entry, sequence[MAX_SEQUENCE + 3];
};

enum { LARGEST_PAGE = 64 * 1024 };

static struct arena {
    uint32_t trampoline[256];
    struct stub stubs[STUBS + 1];
    _Alignas(LARGEST_PAGE) uint64_t link; /* what a stub loads into x30 */
    uint64_t caller_sp, caller_thread, unused;
    struct outputs outputs;
    /* Room for the largest offsets, from base addresses a little over BASE. */
    _Alignas(64) uint8_t memory[80 * 1024];
} *const arena = (void *)0x10000000;

enum { BASE = 8 * 1024 };

/* Copied to the arena. Where no register is free, the thread pointer holds one. */
__asm__(".text\n"
        "trampoline:\n"
        "    .irp pair, \"x19,x20\", \"x21,x22\", \"x23,x24\", \"x25,x26\", \"x27,x28\","
        "        \"x29,x30\", \"d8,d9\", \"d10,d11\", \"d12,d13\", \"d14,d15\"\n"
        "    stp \\pair, [sp, #-16]!\n"
        "    .endr\n"
        "    adr x1, trampoline + 0x10000\n"
        "    mov x2, sp\n"
        "    mrs x3, tpidr_el0\n"
        "    stp x2, x3, [x1, #8]\n"
        "    ldp x2, x3, [x0, #16]\n"
        "    ldp x4, x30, [x0, #32]\n"
        "    msr nzcv, x2\n"
        "    msr fpcr, x3\n"
        "    msr fpsr, x4\n"
        "    ldp x0, x2, [x0]\n"
        "    ldp x3, x4, [x0, #240]\n"
        "    str x3, [x1]\n"
        "    mov sp, x4\n"
        "    .macro each_pair operation, kind, base, start, size, numbers:vararg\n"
        "    .irp n, \\numbers\n"
        "    one_pair \\operation, \\kind, \\base, \\start, \\size, \\n\n"
        "    .endr\n"
        "    .endm\n"
        "    .macro one_pair operation, kind, base, start, size, first, second\n"
        "    \\operation \\kind\\first, \\kind\\second, [\\base, #\\start + \\first * \\size]\n"
        "    .endm\n"
#define PAIRS                                                                              \
    "\"2,3\", \"4,5\", \"6,7\", \"8,9\", \"10,11\", \"12,13\", \"14,15\", \"16,17\", " \
    "\"18,19\", \"20,21\", \"22,23\", \"24,25\", \"26,27\", \"28,29\""
        "    each_pair ldp, q, x2, 0, 16, " PAIRS ", \"30,31\", \"0,1\"\n"
        "    each_pair ldp, x, x0, 0, 8, " PAIRS ", \"0,1\"\n"
        "    br x30\n"
        "    .irp branch, 0, 1, 2\n"
        "exit_\\branch:\n"
        "    msr tpidr_el0, x0\n"
        "    adr x0, trampoline + 0x10020\n"
        "    str x1, [x0, #8]\n"
        "    mov x1, #\\branch\n"
        "    b capture\n"
        "    .endr\n"
        "capture:\n"
        "    str x1, [x0, #784]\n"
        "    each_pair stp, x, x0, 0, 8, " PAIRS "\n"
        "    each_pair stp, q, x0, 256, 16, " PAIRS ", \"30,31\", \"0,1\"\n"
#undef PAIRS
        "    mov x1, sp\n"
        "    stp x30, x1, [x0, #240]\n"
        "    mrs x1, tpidr_el0\n"
        "    mrs x2, nzcv\n"
        "    mrs x3, fpsr\n"
        "    str x1, [x0]\n"
        "    str x2, [x0, #768]\n"
        "    str x3, [x0, #776]\n"
        "    ldp x2, x3, [x0, #-24]\n"
        "    mov sp, x2\n"
        "    msr tpidr_el0, x3\n"
        "    msr fpcr, xzr\n"
        "    clrex\n"
        "    .irp pair, \"d14,d15\", \"d12,d13\", \"d10,d11\", \"d8,d9\", \"x29,x30\","
        "        \"x27,x28\", \"x25,x26\", \"x23,x24\", \"x21,x22\", \"x19,x20\"\n"
        "    ldp \\pair, [sp], #16\n"
        "    .endr\n"
        "    ret\n"
        "trampoline_end:\n");

extern const uint32_t trampoline[], exit_0[], exit_1[], exit_2[], trampoline_end[];

static inline uint32_t *in_arena(const uint32_t *label)
{
    return arena->trampoline + (label - trampoline);
}

/* Notes the signal, and resumes as if the sequence had fallen through. */
static inline void on_fault(int number, siginfo_t *info, void *context)
{
    (void)info;
    arena->outputs.signal = number;
    ((ucontext_t *)context)->uc_mcontext.pc = (uintptr_t)in_arena(exit_0);
}

static inline void start_machine(void)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE;
    must(mmap(arena, sizeof *arena, PROT_READ | PROT_WRITE, flags, -1, 0));
    must(mprotect(arena, LARGEST_PAGE, PROT_READ | PROT_WRITE | PROT_EXEC));
    memcpy(arena->trampoline, trampoline, (trampoline_end - trampoline) * sizeof *trampoline);
    __builtin___clear_cache((char *)arena, (char *)arena->stubs);

    static char stack[64 * 1024];
    must(sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL));
    const struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    static const int faults[] = {SIGILL, SIGTRAP, SIGBUS, SIGSEGV};
    FOR_EACH(fault, faults)
        must(sigaction(*fault, &action, NULL));
}

static inline void write_branch(uint32_t *at, const uint32_t *label)
{
    const uint32_t b = 0x14000000, offset_mask = 0x03ffffff;
    *at = b | ((in_arena(label) - at) & offset_mask);
}

static inline void write_stub(struct stub *stub, const uint32_t *sequence, unsigned length)
{
    const uint32_t ldr_x30_literal = 0x5800001e;
    *stub = (struct stub){.entry = ldr_x30_literal | ((uint32_t *)&arena->link - &stub->entry) << 5};
    memcpy(stub->sequence, sequence, length * sizeof *sequence);
    write_branch(&stub->sequence[length], exit_0);
    write_branch(&stub->sequence[length + 1], exit_1);
    write_branch(&stub->backward, exit_2);
}

static inline void publish_stubs(void)
{
    __builtin___clear_cache((char *)arena->stubs, (char *)&arena->stubs[STUBS]);
}

static inline const struct outputs *run_machine(const struct inputs *inputs)
{
    arena->outputs.signal = 0;
    ((void (*)(const struct inputs *))(uintptr_t)arena->trampoline)(inputs);
    return &arena->outputs;
}

#endif
