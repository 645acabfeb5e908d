/* A program to debug. Its first argument chooses what it does. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

volatile long counter, limit = 30000;
volatile int released;

long twice(long value) { return 2 * value; }
double halve(double value) { return value / 2; }
void landmark(void) {}

/* Runs long enough to be translated before it reaches the landmark, and again after. */
static int count(void)
{
    for (int round = 0; round < 2; round++) {
        for (long step = 0; step < limit; step++)
            counter += twice(1);
        landmark();
    }
    return counter == 4 * limit ? 0 : 1;
}

static int watch(void)
{
    counter = 5;
    __atomic_fetch_add(&counter, 2, __ATOMIC_SEQ_CST);
    return halve(limit) > 0 ? 0 : 1;
}

static void *worker(void *barrier)
{
    pthread_barrier_wait(barrier);
    for (int round = 0; round < 20; round++)
        landmark();
    pthread_barrier_wait(barrier);
    return NULL;
}

static int threads(void)
{
    pthread_t workers[3];
    pthread_barrier_t barrier;
    pthread_barrier_init(&barrier, NULL, 3);
    for (int index = 0; index < 3; index++)
        pthread_create(&workers[index], NULL, worker, &barrier);
    for (int index = 0; index < 3; index++)
        pthread_join(workers[index], NULL);
    return 0;
}

static void on_signal(int number) { counter += number; }

static int signals(void)
{
    signal(SIGUSR1, on_signal);
    raise(SIGUSR1);
    raise(SIGUSR1);
    printf("handled %ld\n", counter);
    fflush(stdout);
    abort();
}

static int children(void)
{
    int forked, vforked;
    if (fork() == 0) {
        landmark();
        raise(SIGTERM);
    }
    wait(&forked);
    if (vfork() == 0) {
        landmark();
        _exit(7);
    }
    wait(&vforked);
    landmark();
    printf("children %d %d, first free descriptor %d\n", WTERMSIG(forked), WEXITSTATUS(vforked), dup(0));
    return 0;
}

static int idle(int sleeps)
{
    puts("idle");
    fflush(stdout);
    while (!released)
        if (sleeps)
            pause();
    return 3;
}

int main(int argc, char **argv)
{
    const char *role = argc > 1 ? argv[1] : "";
    if (!strcmp(role, "count"))
        return count();
    if (!strcmp(role, "watch"))
        return watch();
    if (!strcmp(role, "threads"))
        return threads();
    if (!strcmp(role, "signals"))
        return signals();
    if (!strcmp(role, "children"))
        return children();
    if (!strcmp(role, "crash"))
        return *(volatile int *)counter;
    return idle(!strcmp(role, "sleep"));
}
