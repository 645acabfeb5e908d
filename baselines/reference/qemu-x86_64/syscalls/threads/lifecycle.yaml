# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 26ed4fa314c74af73878f478
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1691
seal: 142717d3a89d34741b1253f2
values:
  tgkill.reaches_thread: yes
  kill.prefers_main_thread: yes
  kill.finds_unblocked_thread: yes
  kill.sigsegv_finds_unblocked_thread: yes
  kill.by_thread_id: '0'
  clone.thread_inherits_mask: SIGUSR1,SIGUSR2
  rt_sigpending.thread_sees_only_shared: SIGUSR1
  rt_sigprocmask.is_per_thread: SIGUSR1,SIGUSR2
  exit_group.from_thread: exit 3
  exit_group.with_spinning_thread: exit 4
  exit.thread_fault_kills_process: SIGSEGV
  tgkill.fatal_signal_kills_process: SIGTERM
  exit.main_thread_first: still here[exit 6]
  execve.with_other_threads: pid kept 1, is main thread 1, alone 1
  execve.from_second_thread: pid kept 1, is main thread 1, alone 1
  clone.fork_from_thread_is_main_thread: exit 1
  wait4.child_of_ended_thread: exit 4
  kill.stopped_threaded_process: SIGKILL
  clone.fork_while_thread_maps: '10'
  clone.threads_share_memory: '32000'
  clone.threads_have_own_tls: '32224'
  membarrier.query: yes
  membarrier.unregistered: EPERM
  membarrier.register: '0'
  membarrier.registered: '0'
  membarrier.two_commands: EINVAL
  membarrier.any_flag: EINVAL
  rseq.works_or_is_refused: yes
  rseq.misaligned_is_not_accepted: yes
  '@ending': exit 0
