# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: a198e32191309eb7eef038d0
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 303
seal: 02c69b525f1486df048f92e6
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
