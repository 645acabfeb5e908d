# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 0902cb22a1f53ad723f93381
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1853
seal: f2f107bcdf9a5ebe9dfabd61
values:
  kill.default_SIGHUP: SIGHUP
  kill.default_SIGINT: SIGINT
  kill.default_SIGQUIT: SIGQUIT
  kill.default_SIGILL: SIGILL
  kill.default_SIGTRAP: SIGTRAP
  kill.default_SIGABRT: SIGABRT
  kill.default_SIGBUS: SIGBUS
  kill.default_SIGFPE: SIGFPE
  kill.default_SIGKILL: SIGKILL
  kill.default_SIGUSR1: SIGUSR1
  kill.default_SIGSEGV: SIGSEGV
  kill.default_SIGUSR2: SIGUSR2
  kill.default_SIGPIPE: SIGPIPE
  kill.default_SIGALRM: SIGALRM
  kill.default_SIGTERM: SIGTERM
  kill.default_SIGSTKFLT: SIGSTKFLT
  kill.default_SIGCHLD: exit 0
  kill.default_SIGCONT: exit 0
  kill.default_SIGSTOP: stopped by SIGSTOP
  kill.default_SIGTSTP: stopped by SIGTSTP
  kill.default_SIGTTIN: stopped by SIGTTIN
  kill.default_SIGTTOU: stopped by SIGTTOU
  kill.default_SIGURG: exit 0
  kill.default_SIGXCPU: SIGXCPU
  kill.default_SIGXFSZ: SIGXFSZ
  kill.default_SIGVTALRM: SIGVTALRM
  kill.default_SIGPROF: SIGPROF
  kill.default_SIGWINCH: exit 0
  kill.default_SIGIO: SIGIO
  kill.default_SIGPWR: SIGPWR
  kill.default_SIGSYS: SIGSYS
  kill.default_SIG32: SIG32
  kill.default_SIG33: SIG33
  kill.default_SIG34: SIG34
  kill.default_SIG35: SIG35
  kill.default_SIG62: SIG62
  kill.default_SIG63: SIG63
  kill.default_SIG64: SIG64
  kill.handled_SIGILL: SIGILL SI_USER
  kill.ignored_SIGILL: exit 0
  kill.blocked_SIGILL: SIGILL
  kill.handled_SIGTRAP: SIGTRAP SI_USER
  kill.ignored_SIGTRAP: exit 0
  kill.blocked_SIGTRAP: SIGTRAP
  kill.handled_SIGABRT: SIGABRT SI_USER
  kill.ignored_SIGABRT: exit 0
  kill.blocked_SIGABRT: SIGABRT
  kill.handled_SIGBUS: SIGBUS SI_USER
  kill.ignored_SIGBUS: exit 0
  kill.blocked_SIGBUS: SIGBUS
  kill.handled_SIGFPE: SIGFPE SI_USER
  kill.ignored_SIGFPE: exit 0
  kill.blocked_SIGFPE: SIGFPE
  kill.handled_SIGSEGV: SIGSEGV SI_USER
  kill.ignored_SIGSEGV: exit 0
  kill.blocked_SIGSEGV: SIGSEGV
  kill.handled_SIGUSR2: SIGUSR2 SI_USER
  kill.ignored_SIGUSR2: exit 0
  kill.blocked_SIGUSR2: SIGUSR2
  kill.handled_SIGPIPE: SIGPIPE SI_USER
  kill.ignored_SIGPIPE: exit 0
  kill.blocked_SIGPIPE: SIGPIPE
  kill.handled_SIGURG: SIGURG SI_USER
  kill.ignored_SIGURG: exit 0
  kill.blocked_SIGURG: SIGURG
  kill.handled_SIGPROF: SIGPROF SI_USER
  kill.ignored_SIGPROF: exit 0
  kill.blocked_SIGPROF: SIGPROF
  kill.handled_SIGSYS: SIGSYS SI_USER
  kill.ignored_SIGSYS: exit 0
  kill.blocked_SIGSYS: SIGSYS
  kill.handled_SIG32: SIG32 SI_USER
  kill.ignored_SIG32: exit 0
  kill.blocked_SIG32: SIG32
  kill.handled_SIG33: SIG33 SI_USER
  kill.ignored_SIG33: exit 0
  kill.blocked_SIG33: SIG33
  kill.handled_SIG34: SIG34 SI_USER
  kill.ignored_SIG34: exit 0
  kill.blocked_SIG34: SIG34
  kill.handled_SIG63: SIG63 SI_USER
  kill.ignored_SIG63: exit 0
  kill.blocked_SIG63: SIG63
  kill.handled_SIG64: SIG64 SI_USER
  kill.ignored_SIG64: exit 0
  kill.blocked_SIG64: SIG64
  rt_sigaction.signal_0: EINVAL
  rt_sigaction.signal_65: EINVAL
  rt_sigaction.signal_negative: EINVAL
  rt_sigaction.change_sigkill: EINVAL
  rt_sigaction.default_sigstop: EINVAL
  rt_sigaction.query_sigkill: '0'
  rt_sigaction.both_null: '0'
  rt_sigaction.set_size_4: EINVAL
  rt_sigaction.set_size_128: EINVAL
  rt_sigaction.new_unmapped: EFAULT
  rt_sigaction.fault_before_signal: EFAULT
  rt_sigaction.old_unmapped: EFAULT
  rt_sigaction.acts_despite_fault: yes
  rt_sigaction.same_struct_in_and_out: yes
  rt_sigaction.unknown_flags_dropped: '0xdc000807'
  rt_sigaction.restorer_kept: '0x1234'
  rt_sigaction.mask_drops_unblockable: SIGKILL,SIGSTOP
  rt_sigprocmask.block_adds: SIGHUP,SIG40
  rt_sigprocmask.unblock_removes: SIG40
  rt_sigprocmask.same_set_in_and_out: SIG40
  rt_sigprocmask.setmask_replaces: SIGUSR2
  rt_sigprocmask.unknown_how: EINVAL
  rt_sigprocmask.unknown_how_without_set: '0'
  rt_sigprocmask.set_size_0: EINVAL
  rt_sigprocmask.set_size_16: EINVAL
  rt_sigprocmask.new_unmapped: EFAULT
  rt_sigprocmask.fault_before_how: EFAULT
  rt_sigprocmask.old_unmapped: EFAULT
  rt_sigprocmask.all_but_unblockable: SIGKILL,SIGSTOP
  rt_sigprocmask.fault_with_sigsegv_blocked: EFAULT
  rt_sigpending.unmapped: EFAULT
  rt_sigpending.set_size_4: '0'
  rt_sigpending.set_size_16: EINVAL
  rt_sigaction.ignoring_discards_pending: none
  kill.ignored_but_blocked_stays_pending: SIGUSR1
  rt_sigaction.default_ignore_discards_pending: SIGUSR1
  kill.sigcont_discards_stops: SIGUSR1,SIGCONT
  kill.stop_discards_sigcont: SIGUSR1,SIGTTOU
  rt_sigprocmask.unblocking_kills: SIGTERM
  rt_sigaction.mask_in_handler: SIGHUP,SIGINT,SIGUSR1
  rt_sigreturn.restores_mask: SIGHUP
  rt_sigaction.nodefer: SIGHUP
  rt_sigaction.nodefer_but_in_mask: SIGHUP,SIGUSR1
  rt_sigaction.resethand_mask: SIGHUP,SIGUSR1
  rt_sigaction.resethand_resets: yes
  rt_sigaction.resethand_keeps_flags: yes
  rt_sigaction.resethand_second_kills: SIGUSR1
  rt_sigaction.deferred_reentry: depth 1
  rt_sigaction.nodefer_reentry: depth 3
  '@ending': exit 0
