# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 23ca6decfceab77924efad7c
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 311
seal: 7e61db92c827ec6601f038c0
values:
  msgget.absent: ENOENT
  msgget.existing: yes
  msgget.exclusive: EEXIST
  msgrcv.empty: ENOMSG
  msgrcv.never_restarts: EINTR
  msgsnd.type_0: EINVAL
  msgsnd.unmapped: EFAULT
  msgsnd.size_negative: EINVAL
  msgsnd.absent: EINVAL
  msgctl.counts: 5 messages, 20 bytes
  msgctl.mode: '0600'
  msgctl.names_sender: yes
  msgrcv.too_long: E2BIG
  msgrcv.by_type: 1099511627776 wide
  msgrcv.lowest_type: 2 two
  msgrcv.except_type: 3 three
  msgrcv.cut: 5 fi
  msgrcv.unmapped: EFAULT
  msgrcv.fault_consumes: ENOMSG
  msgsnd.full: EAGAIN
  msgsnd.no_permission: EACCES
  msgctl.unmapped: EFAULT
  msgctl.unknown_command: EINVAL
  msgctl.info: ok
  msgctl.remove: '0'
  msgctl.removed: EINVAL
  semget.count_0: EINVAL
  semget.count_negative: EINVAL
  semget.more_than_exist: EINVAL
  semget.starts_at_0: 0 0 0
  semctl.count: '3'
  semctl.times: yes
  semctl.setall: 1 2 3
  semctl.setval: '32767'
  semctl.setval_too_large: ERANGE
  semctl.number_out_of_range: EINVAL
  semctl.getall_unmapped: EFAULT
  semctl.unknown_command: EINVAL
  semop.would_block: EAGAIN
  semop.all_or_nothing: 1 2 32767
  semop.several: 0 7 32767
  semctl.last_pid: yes
  semop.overflow: ERANGE
  semop.number_out_of_range: EFBIG
  semop.no_steps: EINVAL
  semop.too_many_steps: E2BIG
  semop.unmapped: EFAULT
  semop.never_restarts: EINTR
  semtimedop.times_out: EAGAIN
  semtimedop.bad_nanoseconds: EINVAL
  semtimedop.timeout_unmapped: EFAULT
  semop.undone_at_exit: 0 8 32767
  semctl.waiters: '1'
  semctl.remove: '0'
  semop.removed_while_waiting: exit 43
  shmget.size_0: EINVAL
  shmget.larger_than_existing: EINVAL
  shmctl.remove_while_attached: '0'
  shmget.key_of_removed: ENOENT
  shmctl.state: 4097 bytes, mode 1600
  shmat.whole_pages_of_zeros: yes
  shmat.counted: '2'
  shmat.inherited: exit 4
  shmat.shared: '5'
  shmat.read_only: SIGSEGV SEGV_ACCERR
  mprotect.read_only_segment: EACCES
  shmat.unaligned: EINVAL
  shmat.occupied: EINVAL
  shmat.remap_without_address: EINVAL
  shmat.execute_without_permission: EACCES
  shmat.absent: EINVAL
  shmat.rounds_and_replaces: yes
  shmdt.middle: EINVAL
  shmdt.unaligned: EINVAL
  shmdt.other_mapping: EINVAL
  munmap.detaches: '2'
  shmdt.detaches: '1'
  shmdt.unmaps: SIGSEGV SEGV_MAPERR
  shmdt.twice: EINVAL
  shmctl.unmapped: EFAULT
  shmctl.unknown_command: EINVAL
  shmdt.last_destroys: EINVAL
  '@ending': exit 0
