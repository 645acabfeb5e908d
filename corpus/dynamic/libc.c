/* Parts of the C library that lean on the loader, on signals or on the processor's features. */
#include "probe.h"

#include <math.h>
#include <pthread.h>
#include <pwd.h>
#include <spawn.h>

static void note(void *flag)
{
    *(bool *)flag = true;
}

static void *wait_for_ever(void *flag)
{
    pthread_cleanup_push(note, flag);
    pause();
    pthread_cleanup_pop(false);
    return NULL;
}

/* glibc loads its unwinder for this, and unwinds through the signal frame. */
SCENARIO(cancellation)
{
    bool cleaned_up = false;
    pthread_t thread;
    pthread_create(&thread, NULL, wait_for_ever, &cleaned_up);
    usleep(20000);
    pthread_cancel(thread);
    void *result;
    pthread_join(thread, &result);
    FACT("cancel.result", result == PTHREAD_CANCELED);
    FACT("cancel.cleaned_up", cleaned_up);
}

SCENARIO(other_programs)
{
    TEXT("system", status_name(system("exit 3")));
    char line[32] = "";
    FILE *output = popen("uname -m", "r");
    TEXT("popen.machine", fgets(line, sizeof line, output) ? strtok(line, "\n") : "nothing");
    TEXT("popen.status", status_name(pclose(output)));
    pid_t child;
    ERROR("spawn.missing", posix_spawn(&child, "/absent", NULL, NULL, probe_argv, NULL));
    TEXT("getpwuid", getpwuid(0)->pw_name);
}

/* glibc picks these routines by the processor's features when it is loaded. */
SCENARIO(selected_routines)
{
    static char text[9000], copy[9000];
    unsigned long sum = 0;
    for (size_t length = 1; length < 8000; length += length / 3 + 1) {
        memset(text, 'a' + length % 26, length);
        memmove(copy + length % 17, text, length + 1);
        sum = sum * 31 + strlen(copy + length % 17) + (strchr(text, 'e') != NULL);
    }
    HEX("strings", sum);
    volatile double x = 0.7;
    SHOW("maths", "%a %a %a %a", sin(x), exp(x), pow(x, 9.5), cbrt(x));
}
