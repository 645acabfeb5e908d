/* Runs the cases on stdin and writes what each step gave to stdout. See interpreter.rs.
 *
 * Cases share one worker process, because a fork costs an emulator more than a whole case. When a
 * case kills the worker, a new one goes on with the next. */
#include "probe.h"

#include "declarations.h"

enum { END_OF_CASE, PUSH_MADE, FIRST_RULE };
enum { SUCCESS, FAILURE, LOST, CASE_OVER };
enum { MOST_WORDS = 1 << 20, MOST_RECORDS = 1 << 16, MOST_VALUES = 64, SHOWN_BYTES = 256 };

static uint16_t words[MOST_WORDS];
static const uint16_t *next_word;
static long values[MOST_VALUES], made[MOST_VALUES];
static size_t value_count, step_count;
static char home[PATH_MAX];

/* Outlives a worker. */
static struct {
    const uint16_t *current_case;
    size_t count;
    struct record {
        int64_t kind, result, shown;
    } records[MOST_RECORDS];
} *journal;

static void record(int kind, long result, long shown)
{
    journal->records[journal->count] = (struct record){kind, result, shown};
    journal->count++;
    probe_progress->begun++;
}

static void change_signal_mask(int how)
{
    sys(rt_sigprocmask, how, &(uint64_t){UINT64_MAX}, NULL, sizeof(uint64_t));
}

#define POP(count)          \
    long hole[(count) + 1]; \
    value_count -= (count); \
    memcpy(hole, values + value_count, (count) * sizeof *hole)

#define VALUE(id, holes, expression)              \
    case FIRST_RULE + id: {                       \
        POP(holes);                               \
        values[value_count++] = (long)expression; \
        run_rest_of_case();                       \
        return;                                   \
    }

#define CALL(id, holes, expression, varies, shown, kept, undo) \
    case FIRST_RULE + id: {                                    \
        POP(holes);                                            \
        memset(out, 0, SHOWN_BYTES);                           \
        long result = (long)expression;                        \
        if (result == -1) {                                    \
            record(FAILURE, errno, 0);                         \
        } else {                                               \
            record(SUCCESS, varies ? 0 : result, (long)shown); \
            result = (long)kept;                               \
        }                                                      \
        made[step_count++] = result;                           \
        run_rest_of_case();                                    \
        (void)undo;                                            \
        return;                                                \
    }

/* Recurses to the end of the case, so that compound literals last as long as they do in main(). */
static void run_rest_of_case(void)
{
    switch (*next_word++) {
#include "rules.h"
    case PUSH_MADE:
        values[value_count++] = made[*next_word++ - 1];
        run_rest_of_case();
        return;
    case END_OF_CASE: change_signal_mask(SIG_BLOCK);
    }
}

static void enter_fresh_folder(void)
{
    must(chdir(home));
    probe_remove_tree(AT_FDCWD, "case");
    must(mkdir("case", S_IRWXU));
    must(chmod("case", 0755));
    must(chdir("case"));
}

static void clean_process(void)
{
    enum { FIRST_OWN_FD = 3, MOST_FDS = 256 };
    if (sys(close_range, FIRST_OWN_FD, ~0U, 0))
        for (int fd = FIRST_OWN_FD; fd < MOST_FDS; fd++)
            close(fd);
    const struct timespec no_wait = {0};
    while (sys(rt_sigtimedwait, &(uint64_t){UINT64_MAX}, NULL, &no_wait, sizeof(uint64_t)) > 0)
        continue;
}

/* No operand is zero, so the end of a case can be found without running it. */
static void finish_case(void)
{
    record(CASE_OVER, 0, 0);
    while (*journal->current_case++ != END_OF_CASE)
        continue;
}

static void work(const uint16_t *end)
{
    while (journal->current_case < end) {
        enter_fresh_folder();
        change_signal_mask(SIG_UNBLOCK);
        next_word = journal->current_case;
        step_count = 0;
        run_rest_of_case();
        clean_process();
        finish_case();
    }
}

static void *shared(size_t size)
{
    return (void *)must(
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
}

ROLE(interpreter)
{
    const uint16_t *end = words + fread(words, sizeof *words, MOST_WORDS, stdin);
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    must(sys(getcwd, home, sizeof home));
    probe_progress = shared(sizeof *probe_progress);
    journal = shared(sizeof *journal);
    journal->current_case = words;
    while (probe_supervise(CHILD(work(end)), &child_signal) && journal->current_case < end) {
        record(LOST, 0, 0);
        finish_case();
    }
    probe_remove_tree(AT_FDCWD, "case");
    fwrite(journal->records, sizeof *journal->records, journal->count, stdout);
}
