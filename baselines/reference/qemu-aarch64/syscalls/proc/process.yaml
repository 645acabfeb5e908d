# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: de1029ae454af8ad3eec4ca0
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 1752
seal: e43c52ea7be04b2c3e40ceaf
values:
  proc.self_link: yes
  proc.thread_self_link: yes
  proc.own_comm: process\\n
  proc.own_cmdline: ../bin/process.
  proc.own_stat_pid: yes
  proc.own_stat_state: R
  proc.own_stat_parent: yes
  proc.own_stat_group: yes
  proc.own_stat_session: yes
  proc.own_stat_code: yes
  proc.own_stat_stack: yes
  proc.own_stat_arguments: yes
  proc.own_stat_exit_signal: '17'
  proc.own_status_umask: '0027'
  proc.own_status_tracer: '0'
  proc.own_status_capabilities: '0000000000000000'
  proc.own_status_uid: yes
  proc.own_status_size_is_small: yes
  proc.own_statm_size_is_small: yes
  proc.own_status_SigPnd: SIGUSR2
  proc.own_status_ShdPnd: SIGTERM
  proc.own_status_SigBlk: SIGSEGV,SIGUSR2,SIGTERM
  proc.own_status_SigIgn: SIGBUS
  proc.own_status_SigCgt: SIGUSR1,SIG40
  proc.own_stat_signals: 0x4c00 0x40 0x200
  proc.own_limits: '1099511627776'
  proc.renamed_stat: (a) b\\nc) R
  proc.renamed_status: a) b\\x5cnc
  proc.comm_is_writable: written
  proc.cmdline_is_live: '#'
  proc.own_stat_niceness: '19'
  proc.auxv_size: yes
  proc.auxv_as_on_stack: yes
  proc.other_cmdline: zero..two.
  proc.other_environ: PROBE_ROLE=subject.A=b.
  proc.other_comm: other-program\\n
  proc.other_exe: /other-program
  proc.other_exe_inode: yes
  proc.other_cwd: /other_process
  proc.other_descriptors: '5'
  proc.other_tasks: '1'
  proc.other_maps_name_program: yes
  proc.other_status_SigPnd: SIGUSR2
  proc.other_status_ShdPnd: SIGTERM
  proc.other_status_SigBlk: SIGSEGV,SIGUSR2,SIGTERM
  proc.other_status_SigIgn: SIGBUS
  proc.other_status_SigCgt: SIGUSR1,SIG40
  proc.other_stat_signals: 0x4c00 0x40 0x200
  proc.other_exe_deleted: /other-program (deleted)
  proc.stopped_state: T (stopped)
  proc.zombie_state: Z
  proc.zombie_exit_code: '768'
  proc.zombie_cmdline: ''
  proc.zombie_exe: ENOENT
  proc.reaped_lookup: ENOENT
  proc.reaped_open_file: ESRCH
  proc.stat_threads_at_start: '1'
  proc.status_threads_at_start: '1'
  proc.tasks_at_start: '1'
  proc.stat_threads_after_starting_two: '3'
  proc.status_threads_after_starting_two: '3'
  proc.tasks_after_starting_two: '3'
  proc.stat_threads_after_fork: '1'
  proc.status_threads_after_fork: '1'
  proc.tasks_after_fork: '1'
  proc.thread_status_tgid: yes
  proc.thread_cmdline: ../bin/process.
  proc.thread_self_comm: worker\\n
  proc.self_comm_from_thread: process\\n
  proc.thread_self_exe: /process
  proc.thread_self_stat_tid: yes
  '@ending': exit 0
