# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: c577f909b4eb72635801422e
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 394
seal: 3b25abcdd983fe0a81139403
values:
  gettid.main_thread_is_pid: yes
  getppid.is_parent: exit 1
  getpgid.inherited: yes
  getpgid.absent: ESRCH
  getpgid.negative: ESRCH
  setpgid.child_leads: yes
  setpgid.joins_sibling: yes
  setpgid.negative_group: EINVAL
  setpgid.absent_group: EPERM
  setpgid.absent_process: ESRCH
  setpgid.parent: ESRCH
  kill.group: '0'
  kill.group_reaches_all: SIGTERM SIGTERM
  kill.empty_group: ESRCH
  kill.own_group: '0'
  kill.own_group_includes_self: SIGUSR1 SIGUSR1
  setpgid.thread: EINVAL
  setpgid.child_after_exec: EACCES
  setsid.group_leader: EPERM
  getsid.absent: ESRCH
  getsid.inherited: yes
  setsid.returns_pid: yes
  setsid.leads_session_and_group: yes
  setsid.twice: EPERM
  setpgid.session_leader: EPERM
  setpgid.group_of_other_session: EPERM
  setsid.no_terminal: ENXIO
  kill.orphaned_group_ignores_tstp: '0'
  getsid.of_zombie: yes
  setpgid.child_in_other_session: EPERM
  exit_group.hangs_up_stopped_orphans: SIGHUP SI_KERNEL, SIGCONT SI_KERNEL
  '@ending': exit 0
