/* System V message queues, semaphores and shared memory. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>

enum { ABSENT_ID = 0x7ffffff0, OWNER_ONLY = 0600 };

/* A key that no other probe running on this machine has. */
static key_t own_key(void) { return 0x70000000 ^ (key_t)path_status(".").st_ino << 8 ^ getpid(); }

struct letter {
    long type;
    char text[16];
};
#define LETTER(type, text) (&(struct letter){type, text})

static long post(int queue, const struct letter *letter)
{
    return sys(msgsnd, queue, letter, strlen(letter->text), IPC_NOWAIT);
}

static const char *fetch(int queue, size_t room, long type, int flags)
{
    struct letter letter = {0};
    return sys(msgrcv, queue, &letter, room, type, flags | IPC_NOWAIT) < 0
               ? errno_name(errno)
               : format("%ld %s", letter.type, letter.text);
}

SCENARIO(queues)
{
    struct msqid_ds state;
    OK("msgget.absent", sys(msgget, own_key(), 0));
    int queue = must(sys(msgget, own_key(), IPC_CREAT | OWNER_ONLY));
    FACT("msgget.existing", sys(msgget, own_key(), 0) == queue);
    OK("msgget.exclusive", sys(msgget, own_key(), IPC_CREAT | IPC_EXCL));
    TEXT("msgrcv.empty", fetch(queue, 9, 0, 0));
    CHECK("msgrcv.never_restarts", INTERRUPTED(SA_RESTART, sys(msgrcv, queue, scratch, 9, 0, 0)));
    CHECK("msgsnd.type_0", post(queue, LETTER(0, "x")));
    CHECK("msgsnd.unmapped", sys(msgsnd, queue, UNMAPPED, 1, 0));
    CHECK("msgsnd.size_negative", sys(msgsnd, queue, LETTER(1, ""), -1L, 0));
    CHECK("msgsnd.absent", post(ABSENT_ID, LETTER(1, "x")));
    must(post(queue, LETTER(5, "five")));
    must(post(queue, LETTER(3, "three")));
    must(post(queue, LETTER(1L << 40, "wide")));
    must(post(queue, LETTER(2, "two")));
    must(post(queue, LETTER(4, "four")));
    must(sys(msgctl, queue, IPC_STAT, &state));
    SHOW("msgctl.counts", "%lu messages, %lu bytes", state.msg_qnum, state.msg_cbytes);
    OCTAL("msgctl.mode", state.msg_perm.mode);
    FACT("msgctl.names_sender",
         state.msg_lspid == getpid() && !state.msg_lrpid && state.msg_perm.uid == geteuid());
    TEXT("msgrcv.too_long", fetch(queue, 2, 0, 0));
    TEXT("msgrcv.by_type", fetch(queue, 9, 1L << 40, 0));
    TEXT("msgrcv.lowest_type", fetch(queue, 9, -4, 0));
    TEXT("msgrcv.except_type", fetch(queue, 9, 5, MSG_EXCEPT));
    TEXT("msgrcv.cut", fetch(queue, 2, 0, MSG_NOERROR));
    CHECK("msgrcv.unmapped", sys(msgrcv, queue, UNMAPPED, 9, 0, IPC_NOWAIT));
    TEXT("msgrcv.fault_consumes", fetch(queue, 9, 0, 0));
    state.msg_qbytes = 3;
    CHECK("msgsnd.full", sys(msgctl, queue, IPC_SET, &state) ?: post(queue, LETTER(1, "four")));
    state.msg_perm.mode = 0400;
    CHECK("msgsnd.no_permission",
          sys(msgctl, queue, IPC_SET, &state) ?: post(queue, LETTER(1, "x")));
    CHECK("msgctl.unmapped", sys(msgctl, queue, IPC_STAT, UNMAPPED));
    CHECK("msgctl.unknown_command", sys(msgctl, queue, 99, &state));
    OK("msgctl.info", sys(msgctl, 0, IPC_INFO, scratch));
    CHECK("msgctl.remove", sys(msgctl, queue, IPC_RMID, NULL));
    CHECK("msgctl.removed", sys(msgctl, queue, IPC_STAT, &state));
}

#define STEPS(...) ((struct sembuf[]){__VA_ARGS__})

static const char *values(int set)
{
    unsigned short all[3];
    return sys(semctl, set, 0, GETALL, all) ? errno_name(errno)
                                            : format("%d %d %d", all[0], all[1], all[2]);
}

SCENARIO(semaphores)
{
    struct semid_ds state;
    OK("semget.count_0", sys(semget, IPC_PRIVATE, 0, OWNER_ONLY));
    OK("semget.count_negative", sys(semget, IPC_PRIVATE, -1, OWNER_ONLY));
    int set = must(sys(semget, own_key(), 3, IPC_CREAT | OWNER_ONLY));
    OK("semget.more_than_exist", sys(semget, own_key(), 4, 0));
    TEXT("semget.starts_at_0", values(set));
    CHECK("semctl.count", sys(semctl, set, 0, IPC_STAT, &state) ?: state.sem_nsems);
    FACT("semctl.times", state.sem_otime == 0 && state.sem_ctime > 0);
    TEXT("semctl.setall",
         (sys(semctl, set, 0, SETALL, ((unsigned short[]){1, 2, 3})), values(set)));
    CHECK("semctl.setval", sys(semctl, set, 2, SETVAL, 32767) ?: sys(semctl, set, 2, GETVAL));
    CHECK("semctl.setval_too_large", sys(semctl, set, 2, SETVAL, 32768));
    CHECK("semctl.number_out_of_range", sys(semctl, set, 3, GETVAL));
    CHECK("semctl.getall_unmapped", sys(semctl, set, 0, GETALL, UNMAPPED));
    CHECK("semctl.unknown_command", sys(semctl, set, 0, 99));
    CHECK("semop.would_block", sys(semop, set, STEPS({0, -1, 0}, {1, -3, IPC_NOWAIT}), 2));
    TEXT("semop.all_or_nothing", values(set));
    TEXT("semop.several",
         (sys(semop, set, STEPS({0, -1, 0}, {0, 0, 0}, {1, 5, 0}), 3), values(set)));
    FACT("semctl.last_pid", sys(semctl, set, 1, GETPID) == getpid());
    CHECK("semop.overflow", sys(semop, set, STEPS({2, 1, 0}), 1));
    CHECK("semop.number_out_of_range", sys(semop, set, STEPS({3, 1, 0}), 1));
    CHECK("semop.no_steps", sys(semop, set, scratch, 0));
    CHECK("semop.too_many_steps", sys(semop, set, scratch, 1 << 20));
    CHECK("semop.unmapped", sys(semop, set, UNMAPPED, 1));
    CHECK("semop.never_restarts", INTERRUPTED(SA_RESTART, sys(semop, set, STEPS({0, -1, 0}), 1)));
    CHECK("semtimedop.times_out", sys(semtimedop, set, STEPS({0, -1, 0}), 1, MILLISECONDS(1)));
    CHECK("semtimedop.bad_nanoseconds", sys(semtimedop, set, STEPS({0, -1, 0}), 1, TIME(0, -1)));
    CHECK("semtimedop.timeout_unmapped", sys(semtimedop, set, STEPS({0, -1, 0}), 1, UNMAPPED));
    TEXT("semop.undone_at_exit",
         (ending_of(CHILD(sys(semop, set, STEPS({0, 4, SEM_UNDO}, {1, 1, 0}), 2))), values(set)));
    pid_t waiter = CHILD(sys(semop, set, STEPS({0, -1, 0}), 1), _exit(errno));
    CHECK("semctl.waiters", ({
              long count;
              UNTIL(count = sys(semctl, set, 0, GETNCNT));
              count;
          }));
    CHECK("semctl.remove", sys(semctl, set, 0, IPC_RMID));
    TEXT("semop.removed_while_waiting", ending_of(waiter));
}

static long attachments(int segment)
{
    struct shmid_ds state;
    return sys(shmctl, segment, IPC_STAT, &state) ?: (long)state.shm_nattch;
}

SCENARIO(shared_memory)
{
    struct shmid_ds state;
    OK("shmget.size_0", sys(shmget, IPC_PRIVATE, 0, OWNER_ONLY));
    int segment = must(sys(shmget, own_key(), PAGE + 1, IPC_CREAT | OWNER_ONLY));
    OK("shmget.larger_than_existing", sys(shmget, own_key(), PAGE + 2, 0));
    char *view = (char *)must(sys(shmat, segment, NULL, 0));
    CHECK("shmctl.remove_while_attached", sys(shmctl, segment, IPC_RMID, NULL));
    OK("shmget.key_of_removed", sys(shmget, own_key(), 0, 0));
    must(sys(shmctl, segment, IPC_STAT, &state));
    SHOW("shmctl.state", "%zu bytes, mode %o", state.shm_segsz, state.shm_perm.mode);
    FACT("shmat.whole_pages_of_zeros", all_bytes_are(view, 0, 2 * PAGE));
    char *reader = (char *)must(sys(shmat, segment, NULL, SHM_RDONLY)), *place = pages(3);
    CHECK("shmat.counted", attachments(segment));
    ENDING("shmat.inherited", poke(view + PAGE, 5), _exit(attachments(segment)));
    CHECK("shmat.shared", peek(reader + PAGE));
    FAULT("shmat.read_only", poke(reader, 1));
    CHECK("mprotect.read_only_segment", sys(mprotect, reader, PAGE, READ_WRITE));
    OK("shmat.unaligned", sys(shmat, segment, place + 1, SHM_REMAP));
    OK("shmat.occupied", sys(shmat, segment, place, 0));
    OK("shmat.remap_without_address", sys(shmat, segment, NULL, SHM_REMAP));
    OK("shmat.execute_without_permission", sys(shmat, segment, NULL, SHM_EXEC));
    OK("shmat.absent", sys(shmat, ABSENT_ID, NULL, 0));
    FACT("shmat.rounds_and_replaces",
         sys(shmat, segment, place + 1, SHM_RND | SHM_REMAP) == (long)place &&
             peek(place + PAGE) == 5);
    CHECK("shmdt.middle", sys(shmdt, view + PAGE));
    CHECK("shmdt.unaligned", sys(shmdt, view + 1));
    CHECK("shmdt.other_mapping", sys(shmdt, pages(1)));
    CHECK("munmap.detaches", munmap(place, 2 * PAGE) ?: attachments(segment));
    CHECK("shmdt.detaches", sys(shmdt, reader) ?: attachments(segment));
    FAULT("shmdt.unmaps", peek(reader + PAGE));
    CHECK("shmdt.twice", sys(shmdt, reader));
    CHECK("shmctl.unmapped", sys(shmctl, segment, IPC_STAT, UNMAPPED));
    CHECK("shmctl.unknown_command", sys(shmctl, segment, 99, &state));
    CHECK("shmdt.last_destroys", sys(shmdt, view) ?: attachments(segment));
}
