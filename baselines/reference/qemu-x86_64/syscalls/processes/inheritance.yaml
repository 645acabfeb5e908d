# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 350188979616fb531974c697
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 518
seal: e04e9f997e9968ff574408f5
values:
  clone.inherits_position: '4'
  clone.inherits_cloexec_descriptor: '1'
  clone.inherits_working_folder: /inner
  clone.inherits_umask: '027'
  clone.inherits_handler: handled with SA_RESTART
  clone.inherits_fault_handler: handled
  clone.inherits_ignored_signal: ignored with SA_RESTART
  clone.inherits_ignored_fault: ignored with SA_RESTART
  clone.inherits_untouched_sigpipe: default
  clone.inherits_signal_mask: SIGSEGV,SIGTERM,SIG40,SIG64
  clone.inherits_pending_signals: none
  clone.inherits_alternate_stack: '65536'
  clone.inherits_alarm: no
  clone.inherits_posix_timer: EINVAL
  clone.inherits_descriptor_limit: '99'
  clone.inherits_stack_limit: '4194304'
  clone.inherits_data_limit: '1099511627776'
  clone.inherits_parent_death_signal: none
  clone.inherits_subreaper: '0'
  clone.inherits_no_new_privs: '1'
  clone.inherits_keepcaps: '1'
  clone.inherits_timer_slack: '12345'
  clone.inherits_niceness: '19'
  clone.inherits_rounding_mode: yes
  clone.inherits_children: ECHILD
  execve.inherits_position: '4'
  execve.inherits_cloexec_descriptor: EBADF
  execve.inherits_working_folder: /inner
  execve.inherits_umask: '027'
  execve.inherits_handler: default
  execve.inherits_fault_handler: default
  execve.inherits_ignored_signal: ignored
  execve.inherits_ignored_fault: ignored
  execve.inherits_untouched_sigpipe: default
  execve.inherits_signal_mask: SIGSEGV,SIGTERM,SIG40,SIG64
  execve.inherits_pending_signals: SIGTERM,SIG40
  execve.inherits_alternate_stack: '0'
  execve.inherits_alarm: yes
  execve.inherits_posix_timer: EINVAL
  execve.inherits_descriptor_limit: '99'
  execve.inherits_stack_limit: '4194304'
  execve.inherits_data_limit: '1099511627776'
  execve.inherits_parent_death_signal: SIGHUP
  execve.inherits_subreaper: '1'
  execve.inherits_no_new_privs: '1'
  execve.inherits_keepcaps: '0'
  execve.inherits_timer_slack: '12345'
  execve.inherits_niceness: '19'
  execve.inherits_rounding_mode: no
  execve.inherits_children: ok
  execve.keeps_pid: yes
  execve.auxv_page_size: '4096'
  execve.auxv_clock_ticks: '100'
  execve.auxv_secure: '0'
  execve.auxv_base_of_static: '0'
  execve.auxv_header_size: '56'
  execve.auxv_platform: x86_64
  execve.auxv_ids: yes
  execve.auxv_random: yes
  execve.auxv_vdso: yes
  execve.stack_alignment: '0'
  execve.fails_late: ENOEXEC
  execve.failure_keeps_cloexec_descriptor: '1'
  execve.failure_keeps_handler: handled with SA_RESTART
  execve.failure_keeps_pending: SIGTERM,SIG40
  execve.failure_keeps_timer: '0'
  '@ending': exit 0
