# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 05b0566bb0f57a0c6dc07907
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 976
seal: 6192888f6875245351045e5d
values:
  rt_sigaction.efault_with_faults_blocked: EFAULT
  nanosleep.outlasts_blocked_sigbus: '0'
  kill.blocked_faults_wait: SIGBUS,SIGSEGV
  rt_sigaction.efault_with_faults_pending: EFAULT
  rt_sigaction.read_only_with_faults_pending: EFAULT
  kill.handler_runs_with_faults_pending: '1'
  signalfd4.reads_sigbus: SIGBUS
  rt_sigsuspend.ended_by_sigsegv: EINTR
  kill.sigsegv_keeps_its_code: SIGSEGV SI_USER
  rt_sigaction.efault_after_sent_faults: EFAULT
  execve.keeps_pending_sigsegv: SIGSEGV pending, SIGBUS,SIGSEGV blocked
  rt_sigaction.ignoring_discards_sigbus: none
  nanosleep.outlasts_ignored_sigsegv: '0'
  rt_sigaction.efault_with_faults_ignored: EFAULT
  tkill.signal_32_after_first_thread: SIG32
  tkill.signal_33_after_first_thread: SIG33
  '@ending': exit 0
