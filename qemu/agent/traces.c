/* What a job can leave in the kernel once its processes and files are gone. */
#include "agent.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <unistd.h>

/* Opens `path` on first use, and keeps it open in `*file`. A missing file reads as empty. */
static const char *reread(int *file, const char *path)
{
    static char text[1024];
    if (!*file)
        *file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = pread(*file, text, sizeof text - 1, 0);
    text[size < 0 ? 0 : size] = '\0';
    return text;
}

static bool has_ipc_objects(void)
{
    struct shm_info memory = {0};
    struct seminfo semaphores = {0};
    struct msginfo queues = {0};
    shmctl(0, SHM_INFO, (struct shmid_ds *)&memory);
    semctl(0, 0, SEM_INFO, &semaphores);
    msgctl(0, MSG_INFO, (struct msqid_ds *)&queues);
    return memory.used_ids || semaphores.semusz || queues.msgpool;
}

/* A closed connection keeps its port for a minute. */
static bool has_lingering_connections(void)
{
    static int file;
    return !strstr(reread(&file, "/proc/net/sockstat"), " orphan 0 tw 0 ");
}

static bool has_keys(unsigned user)
{
    static int file;
    char row[16];
    snprintf(row, sizeof row, "%5u:", user);
    return strstr(reread(&file, "/proc/key-users"), row);
}

bool kernel_holds_traces(unsigned user)
{
    return has_ipc_objects() || has_lingering_connections() || has_keys(user);
}
