# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: a56954c5051e0f569fdfbc67
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 3025
seal: 6f0429a4f618f21e19ed22bc
values:
  kill.signal_0: '0'
  kill.signal_65: EINVAL
  kill.signal_negative: EINVAL
  kill.absent: ESRCH
  kill.absent_before_signal: ESRCH
  kill.int_min: ESRCH
  kill.handled_before_return: '1'
  kill.names_sender: yes
  tkill.self: SIGUSR1 SI_TKILL
  tkill.tid_0: EINVAL
  tkill.absent: ESRCH
  tkill.signal_65: EINVAL
  tgkill.self: SIGUSR1 SI_TKILL
  tgkill.names_sender: yes
  tgkill.wrong_process: ESRCH
  tgkill.process_negative: EINVAL
  tgkill.tid_0: EINVAL
  kill.names_other_sender: yes
  kill.sigsegv_from_other_process: SIGSEGV SI_USER
  rt_sigqueueinfo.self: '0'
  rt_sigqueueinfo.code: SIGUSR1 SI_QUEUE
  rt_sigqueueinfo.value: '0x1122334455667788'
  rt_sigqueueinfo.fields_as_given: 1234 4321 5
  rt_sigqueueinfo.user_code_to_other: EPERM
  rt_sigqueueinfo.tkill_code_to_other: EPERM
  rt_sigqueueinfo.queue_code_to_other: '0'
  rt_sigqueueinfo.absent: ESRCH
  rt_sigqueueinfo.unmapped: EFAULT
  rt_sigqueueinfo.signal_65: EINVAL
  rt_sigqueueinfo.kernel_code_to_self: SIGUSR1 SI_KERNEL
  rt_tgsigqueueinfo.fault_code_to_self: SIGSEGV SEGV_ACCERR
  rt_tgsigqueueinfo.value: '8'
  rt_tgsigqueueinfo.wrong_process: ESRCH
  rt_tgsigqueueinfo.tid_0: EINVAL
  rt_tgsigqueueinfo.unmapped: EFAULT
  rt_sigqueueinfo.standard_keeps_first: SIGUSR1:1
  rt_sigqueueinfo.realtime_in_order: SIGTERM:4 SIG40:2 SIG41:1 SIG41:3
  rt_sigtimedwait.faults_come_first: SIGFPE:3 SIGSEGV:2 SIGHUP:1
  rt_sigtimedwait.thread_before_process: SIGTERM:0 SIGHUP:1 SIGTERM:2
  rt_sigprocmask.handlers_nest_on_unblock: <SIG41:0><SIG40:2><SIG40:4><SIGUSR2:1><SIGUSR1:3>
  rt_sigqueueinfo.a_hundred_delivered: '100'
  rt_sigqueueinfo.over_limit: EAGAIN
  kill.over_limit: '0'
  rt_sigtimedwait.poll_nothing: EAGAIN
  rt_sigtimedwait.times_out: EAGAIN
  rt_sigtimedwait.bad_nanoseconds: EINVAL
  rt_sigtimedwait.set_size_4: EINVAL
  rt_sigtimedwait.set_unmapped: EFAULT
  rt_sigtimedwait.timeout_unmapped: EFAULT
  rt_sigtimedwait.without_info: SIGUSR1
  rt_sigtimedwait.skips_handler: '0'
  rt_sigtimedwait.info_unmapped: EFAULT
  rt_sigtimedwait.fault_consumes_signal: none
  rt_sigsuspend.set_size_4: EINVAL
  rt_sigsuspend.unmapped: EFAULT
  rt_sigsuspend.already_pending: EINTR
  rt_sigsuspend.handled_and_restored: 1 SIGUSR1
  rt_sigsuspend.ping_pong: '200'
  '@ending': exit 0
