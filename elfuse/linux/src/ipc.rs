//! System V IPC and POSIX message queues.

use elfuse_host::ipc as host;

crate::syscall::syscalls! {
    180 mq_open => host::mq_open;
    181 mq_unlink => host::mq_unlink;
    182 mq_timedsend => host::mq_timedsend;
    183 mq_timedreceive => host::mq_timedreceive;
    184 mq_notify => host::mq_notify;
    185 mq_getsetattr => host::mq_getsetattr;
    186 msgget => host::msgget;
    187 msgctl => host::msgctl;
    188 msgrcv => host::msgrcv;
    189 msgsnd => host::msgsnd;
    190 semget => host::semget;
    191 semctl => host::semctl;
    192 semtimedop => host::semtimedop;
    193 semop => host::semop;
    194 shmget => host::shmget;
    195 shmctl => host::shmctl;
}
