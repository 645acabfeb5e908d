/* Turns a table of encodings into checks.
 *
 * A check is one instruction form. It draws 64 encodings of the form, runs each on 8 register
 * files, and prints a hash of everything they left: registers, flags, memory and signals.
 *
 * To see the cases behind a red check, name it as the program's argument:
 *
 *     harness diff corpus/cpu/simd.c -- same.sqadd
 *
 * Each case is then a check of its own that shows the encoding, its operands and what it changed.
 * A second argument is another seed, and the name "all" with a seed hashes every form afresh. */
#ifndef FORMS_H
#define FORMS_H

#include "operands.h"

/* What the register Rn, and perhaps Rm, must hold. */
enum addressing { NONE, BASED, INDEXED, ALIGNED, JUMP };

/* A pattern is up to three instructions, most significant bit first:
 *
 *     0 1      themselves
 *     .        a random bit
 *     o        the opcode: each value is a form, named in order in `names`
 *     s        one random bit, repeated
 *     i        an immediate that favours its extremes
 *     a-z      a field that is the same in each instruction; as a register, often an alias
 *     A-Z      a register unlike the other capitals, where the architecture requires that
 *
 * Among the names, "-" is a reserved opcode and "?" is one to leave out. */
struct group {
    const char *name;
    enum addressing addressing;
    const char *pattern, *names;
};

enum { RUNS_PER_ENCODING = 8 };

/* Encodings that are never drawn. */
static const char *const left_out[] = {
    /* What the reference's Neoverse N1 has beyond ARMv8.0-A, LSE, CRC32 and crypto. */
    ".0.11110 11 1 1..... ..... ..... .....", /* half-precision scalars, apart from FCVT */
    ".0.11110 11 1 .1.... ..... ..... .....",
    ".0.11110 11 1 ..1... ..... ..... .....",
    ".0.11110 11 1 ...0.. ..... ..... .....",
    ".0.11110 11 1 ...... 0.... ..... .....",
    ".0.11110 11 1 ...... .1... ..... .....",
    ".0.11110 11 1 ...... ..1.. ..... .....",
    ".0.11110 11 1 ...... ...1. ..... .....",
    ".0.11110 11 1 ...... ....1 ..... .....",
    ".0.11110 11 0 ...... ..... ..... .....",
    ".0.11111 11 . ...... ..... ..... .....",
    "0...1110 .1 0 ..... 00...1 ..... .....", /* half-precision vectors */
    "0...1110 .1 1 1100. ....10 ..... .....",
    "0.0.1110 .. 1 10000 11..10 ..... .....",
    "0...1111 00 . ..... ..01.0 ..... .....",
    "0...1111 00 0 1.... 111..1 ..... .....",
    "0...1110 .. 0 ..... 1....1 ..... .....", /* SQRDMLAH, SQRDMLSH and dot products */
    "0.1.1111 .. . ..... 11.1.0 ..... .....",
    "0..01111 .. . ..... 1110.0 ..... .....",
    /* SMULH and UMULH with Ra other than 31 are constrained unpredictable. */
    "10011011 .1 0 ..... 00.... ..... .....",
    "10011011 .1 0 ..... 0.0... ..... .....",
    "10011011 .1 0 ..... 0..0.. ..... .....",
    "10011011 .1 0 ..... 0...0. ..... .....",
    "10011011 .1 0 ..... 0....0 ..... .....",
    /* QEMU 7.2 runs a reserved neighbour of the half-precision FMOV, and lets a CASP on x30 and
     * xzr write to SP. */
    "0..01111 00 0 00... 111111 ..... .....",
    "0.001000 0. 1 11110 ...... ..... .....",
};

/* A pattern taken apart: for each instruction, the bits that each character covers. */
struct template {
    unsigned length;
    uint32_t masks[MAX_SEQUENCE]['z' + 1];
    char fields[16];
};

static inline void parse_pattern(struct template *template, const char *pattern)
{
    *template = (struct template){0};
    unsigned position = 0;
    for (const char *symbol = pattern; *symbol; symbol++) {
        if (*symbol == ' ')
            continue;
        template->masks[position / 32][(int)*symbol] |= 1u << (31 - position % 32);
        position++;
        if (*symbol >= 'A' && !strchr(template->fields, *symbol))
            strncat(template->fields, symbol, 1);
    }
    if (position % 32)
        abort();
    template->length = position / 32;
}

static struct {
    uint32_t mask, bits;
} left_out_matchers[COUNT(left_out)];

static inline bool is_left_out(uint32_t instruction)
{
    FOR_EACH(matcher, left_out_matchers)
        if ((instruction & matcher->mask) == matcher->bits)
            return true;
    return false;
}

/* Spreads the low bits of a value over the ones of a mask. */
static inline uint32_t deposit(uint32_t value, uint32_t mask)
{
    uint32_t result = 0;
    for (; mask; mask &= mask - 1, value >>= 1)
        result |= value & 1 ? mask & -mask : 0;
    return result;
}

static inline uint32_t draw_field(char field, unsigned opcode, unsigned nearby, uint32_t *taken)
{
    if (field == 'o')
        return opcode;
    if (field == 's')
        return -below(2);
    if (field == 'i')
        return below(2) ? random_bits() : (uint64_t)around_zero(2);
    if (field >= 'a')
        return below(2) ? random_bits() : nearby + below(4);
    unsigned number;
    do
        number = below(REGISTERS);
    while (*taken >> number & 1);
    *taken |= 1u << number;
    return number;
}

static inline void draw_sequence(const struct template *template, unsigned opcode, uint32_t *out)
{
    do {
        uint32_t taken = 0;
        unsigned nearby = below(REGISTERS);
        for (unsigned at = 0; at < template->length; at++)
            out[at] = template->masks[at]['1'] | (template->masks[at]['.'] & random_bits());
        for (const char *field = template->fields; *field; field++) {
            uint32_t value = draw_field(*field, opcode, nearby, &taken);
            for (unsigned at = 0; at < template->length; at++)
                out[at] |= deposit(value, template->masks[at][(int)*field]);
        }
    } while (is_left_out(out[0]));
}

/* Where an encoding keeps its registers. */
enum { RD = 0, RN = 5, RA = 10, RM = 16 };

static inline unsigned register_at(uint32_t instruction, unsigned position)
{
    return instruction >> position & (REGISTERS - 1);
}

/* Mostly lanes of the size that the encoding names, but conversions and shifts need others. */
static inline enum pool pool_for(uint32_t instruction, bool floats)
{
    if (below(4) == 0)
        return floats ? FLOAT16 + below(3) : below(POOLS);
    return floats ? FLOAT32 + (instruction >> 22 & 1) : instruction >> 22 & 3;
}

static inline void aim(enum addressing addressing, const struct stub *stub, uint64_t *x)
{
    uint32_t instruction = stub->sequence[0];
    unsigned base = register_at(instruction, RN), other = register_at(instruction, RM);
    uint8_t *address = arena->memory + BASE + 16 * below(64);
    x[SP] = (uintptr_t)address;
    if (addressing == INDEXED && other != SP) {
        bool whole = instruction >> 13 & 1, is_signed = instruction >> 15 & 1;
        int64_t index = whole || is_signed ? around_zero(256) : (int)below(256);
        x[other] = whole ? (uint64_t)index : random_bits() << 32 | (uint32_t)index;
    }
    /* So that a compare-and-swap often succeeds. */
    if (addressing == ALIGNED && other < SP - 1 && below(2)) {
        memcpy(&x[other], address, sizeof *x);
        memcpy(&x[other + 1], address + (instruction >> 30 & 1 ? 8 : 4), sizeof *x);
    }
    if (addressing == JUMP && base != SP)
        x[base] = (uintptr_t)&stub->sequence[2];
    else if (addressing != NONE && base != SP)
        x[base] = (uintptr_t)address + (addressing == ALIGNED ? 0 : below(16));
}

static inline uint64_t hash_words(uint64_t hash, const void *data, size_t size)
{
    typedef uint64_t __attribute__((may_alias)) word;
#pragma clang loop unroll_count(4)
    for (const word *next = data; size; size -= sizeof *next)
        hash = (hash << 23 | hash >> 41) * 0x9e3779b97f4a7c15 + *next++;
    return hash;
}

static uint8_t memory_before[sizeof arena->memory];

static inline void print_register(FILE *line, unsigned number, const uint64_t *x, const vector *v)
{
    if (x)
        fprintf(line, " x%u:%lx", number, x[number]);
    if (v)
        fprintf(line, " v%u:%016lx%016lx", number, (uint64_t)(v[number] >> 64), (uint64_t)v[number]);
}

static inline void print_case(const char *name, const struct stub *stub, unsigned length,
                              const struct inputs *in, const struct outputs *out)
{
    char text[1800] = "";
    FILE *line = fmemopen(text, sizeof text - 1, "w");
    for (unsigned at = 0; at < length; at++)
        fprintf(line, "%08x ", stub->sequence[at]);
    fprintf(line, "on nzcv:%lx fpcr:%lx fpsr:%lx", in->nzcv >> 28, in->fpcr, in->fpsr);
    bool uses_vectors = stub->sequence[0] >> 26 & 1;
    static const unsigned positions[] = {RD, RN, RM, RA};
    FOR_EACH(position, positions)
        print_register(line, register_at(stub->sequence[0], *position), in->x,
                       uses_vectors ? in->v : NULL);
    fprintf(line, " gives nzcv:%lx fpsr:%lx branch:%lu signal:%s", out->nzcv >> 28, out->fpsr,
            out->branch, signal_name(out->signal));
    for (unsigned number = 0; number < REGISTERS; number++)
        print_register(line, number, out->x[number] != in->x[number] ? out->x : NULL,
                       out->v[number] != in->v[number] ? out->v : NULL);
    for (size_t at = 0; at < sizeof memory_before; at++)
        if (memory_before[at] != arena->memory[at])
            fprintf(line, " [%p]:%02x", (void *)&arena->memory[at], arena->memory[at]);
    memcpy(memory_before, arena->memory, sizeof memory_before);
    fclose(line);
    TEXT(name, text);
}

static inline void reset_memory(void)
{
    for (size_t at = 0; at < sizeof arena->memory; at += sizeof *pools)
        memcpy(arena->memory + at, pools[at / sizeof *pools % POOLS], sizeof *pools);
}

static inline void check_form(const struct group *group, const struct template *template,
                              unsigned opcode, const char *name, bool each_case)
{
    for (struct stub *stub = arena->stubs; stub < arena->stubs + STUBS; stub++) {
        uint32_t sequence[MAX_SEQUENCE];
        draw_sequence(template, opcode, sequence);
        write_stub(stub, sequence, template->length);
    }
    publish_stubs();
    if (group->addressing != NONE)
        reset_memory();
    if (each_case)
        memcpy(memory_before, arena->memory, sizeof memory_before);

    bool floats = strstr(name, ".f");
    uint64_t hash = 0;
    unsigned undefined = 0;
    for (unsigned index = 0; index < STUBS; index++) {
        const struct stub *stub = &arena->stubs[index];
        for (unsigned run = 0; run < RUNS_PER_ENCODING; run++) {
            uint64_t x[REGISTERS];
            memcpy(x, window_on(below(3) ? DOUBLEWORDS : WORDS), sizeof x);
            aim(group->addressing, stub, x);
            struct inputs inputs = {.x = x, .entry = &stub->entry};
            inputs.v = window_on(pool_for(stub->sequence[0], floats));
            inputs.nzcv = (uint64_t)below(16) << 28;
            inputs.fpcr = random_fpcr();
            inputs.fpsr = below(8) ? 0 : random_bits() & 0x0800009f;
            const struct outputs *outputs = run_machine(&inputs);
            hash = hash_words(hash, outputs, sizeof *outputs);
            if (each_case)
                print_case(format("%s.%u.%u", name, index, run), stub, template->length, &inputs,
                           outputs);
            if (outputs->signal == SIGILL) {
                undefined++;
                break;
            }
        }
    }
    if (group->addressing != NONE)
        hash = hash_words(hash, arena->memory, sizeof arena->memory);
    SHOW(name, "%016lx, %u of %u undefined", hash, undefined, STUBS);
}

static inline void check_group(const struct group *group, const char *wanted, uint64_t seed)
{
    struct template template;
    parse_pattern(&template, group->pattern);
    unsigned opcode = 0;
    for (const char *word = group->names; *word; opcode++) {
        int length = strcspn(word, " ");
        char name[64] = "";
        if (*word == '-')
            snprintf(name, sizeof name, "%s.reserved_%u", group->name, opcode);
        else
            snprintf(name, sizeof name, "%s.%.*s", group->name, length, word);
        /* Seeded by its name, a form's cases stay the same when others are added. */
        random_state = hash_words(seed, name, sizeof name);
        if (*word != '?' && (!wanted || !strcmp(name, wanted)))
            check_form(group, &template, opcode, name, wanted);
        word += length + strspn(word + length, " ");
    }
    uint32_t opcode_bits = template.masks[template.length - 1]['o'] ?: template.masks[0]['o'];
    if (opcode != 1u << __builtin_popcount(opcode_bits))
        abort();
}

static inline void check_groups(const struct group *groups, size_t count)
{
    const char *wanted = probe_argv[1] && strcmp(probe_argv[1], "all") ? probe_argv[1] : NULL;
    uint64_t seed = probe_argv[1] && probe_argv[2] ? strtoull(probe_argv[2], NULL, 0) : 0;
    random_state = seed;
    for (enum pool pool = 0; pool < POOLS; pool++)
        fill_pool(pool);
    for (size_t at = 0; at < COUNT(left_out); at++) {
        struct template template;
        parse_pattern(&template, left_out[at]);
        left_out_matchers[at].mask = ~template.masks[0]['.'];
        left_out_matchers[at].bits = template.masks[0]['1'];
    }
    start_machine();
    for (size_t at = 0; at < count; at++)
        check_group(&groups[at], wanted, seed);
}

#define GROUPS(...)                                         \
    IN_PLACE(forms)                                         \
    {                                                       \
        static const struct group groups[] = {__VA_ARGS__}; \
        check_groups(groups, COUNT(groups));                \
    }

#endif
