/* The request loop. */
#include "agent.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

/* After a failure, requests are skipped up to the end of their batch. */
static bool failed;

bool check(long result, const char *action, const char *subject)
{
    if (result >= 0)
        return true;
    char text[512];
    snprintf(text, sizeof text, "cannot %s %.400s: %s", action, subject, strerror(errno));
    begin_event("failed");
    put_text(text);
    end_event();
    failed = true;
    return false;
}

/* The kernel panics when its first process exits, and the harness then shows the console. */
void die(const char *action)
{
    fprintf(stderr, "agent: cannot %s: %s\n", action, strerror(errno));
    exit(1);
}

void *resize(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (!memory)
        die("allocate memory");
    return memory;
}

static void end_batch(bool reusable)
{
    begin_event("done");
    put_number(reusable && !failed);
    end_event();
    flush();
    failed = false;
}

static void identify(void)
{
    struct utsname system;
    uname(&system);
    begin_event("kernel");
    put_text(system.release);
    end_event();
}

/* The job that it was meant for has ended by itself. */
static void late_stop(void) {}

static const struct {
    const char *name;
    void (*carry_out)(void);
} STEPS[] = {
    {"attach", attach_disk},
    {"chmod", set_mode},
    {"empty", empty_folder},
    {"folder", make_folder},
    {"identify", identify},
    {"link", make_link},
    {"mount", mount_at},
    {"open-view", open_view},
    {"rename", move_file},
    {"seal-view", seal_view},
    {"stop", late_stop},
    {"wake", wake},
    {"write", write_file},
};

static void step(const char *request)
{
    for (size_t index = 0; index < COUNT(STEPS); index++)
        if (!strcmp(request, STEPS[index].name)) {
            STEPS[index].carry_out();
            return;
        }
    errno = EPROTO;
    die(request);
}

int main(void)
{
    boot();
    for (;;) {
        const char *request = receive();
        if (!strcmp(request, "sync"))
            end_batch(true);
        else if (!strcmp(request, "run"))
            end_batch(!failed && run_job());
        else if (!failed)
            step(request);
    }
}
