# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 5115e4a95e42571b436218d0
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1016
seal: 446af72756185726b4d151cc
values:
  exit_group.code: exit 42
  exit_group.keeps_low_byte: exit 52
  exit_group.code_139_is_no_signal: exit 139
  exit.last_thread: exit 7
  exit_group.ends_other_threads: exit 5
  wait4.raw_exit_status: '0x300'
  kill.zombie: '0'
  wait4.returns_pid: yes
  wait4.twice: ECHILD
  kill.reaped: ESRCH
  wait4.no_children: ECHILD
  wait4.no_children_nohang: ECHILD
  waitid.no_children: ECHILD
  wait4.nohang: nothing yet
  wait4.nohang_leaves_status: '77'
  wait4.parent: ECHILD
  wait4.int_min: ESRCH
  wait4.nowait_refused: EINVAL
  wait4.clone_children_only: ECHILD
  waitid.nohang_clears_info: none 0
  waitid.no_event_chosen: EINVAL
  waitid.unknown_option: EINVAL
  waitid.unknown_type: EINVAL
  waitid.pid_0: EINVAL
  wait4.status_unmapped: EFAULT
  wait4.fault_still_reaps: ECHILD
  wait4.usage_unmapped: EFAULT
  waitid.info_unmapped: EFAULT
  waitid.info_null: '0'
  waitid.usage_unmapped: EFAULT
  waitid.reports_usage: yes
  wait4.own_group_empty: ECHILD
  wait4.own_group_oldest_first: exit 2
  waitid.own_group: SIGCHLD CLD_EXITED 3
  waitid.other_group_nowait: SIGCHLD CLD_EXITED 1
  wait4.other_group: exit 1
  kill.stop_notice: SIGCHLD CLD_STOPPED 19
  kill.notice_names_child: yes
  wait4.stop_not_asked_for: nothing yet
  waitid.stopped: SIGCHLD CLD_STOPPED 19
  wait4.stopped: stopped by SIGSTOP
  wait4.stop_reported_once: nothing yet
  kill.continue_notice: SIGCHLD CLD_CONTINUED 18
  waitid.continued: SIGCHLD CLD_CONTINUED 18
  wait4.continued: continued
  kill.death_notice: SIGCHLD CLD_KILLED 15
  waitid.killed: SIGCHLD CLD_KILLED 15
  exit_group.notice: SIGCHLD CLD_EXITED 255
  kill.realtime_death_notice: SIGCHLD CLD_KILLED 40
  rt_sigaction.nocldstop: none
  kill.stopped_child: SIGKILL
  wait4.sigchld_ignored: ECHILD
  wait4.nocldwait: ECHILD
  rt_sigaction.nocldwait_still_signals: '1'
  prctl.subreaper: '1'
  prctl.subreaper_unmapped: EFAULT
  wait4.adopted_orphan: exit 9
  prctl.parent_death_signal: SIG40
  '@ending': exit 0
