# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 1332e7868036c685b9a23240
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 615
seal: 0fdd1a0478c5f157e6df3ba0
values:
  getitimer.initial: disarmed, interval 0.0
  setitimer.old_value: disarmed, interval 0.0
  getitimer.armed: armed, interval 5.6000
  setitimer.not_inherited: disarmed, interval 0.0
  setitimer.disarm: armed, interval 5.6000
  setitimer.unknown_timer: EINVAL
  setitimer.a_million_microseconds: EINVAL
  setitimer.negative_seconds: EINVAL
  setitimer.new_unmapped: EFAULT
  setitimer.old_unmapped: EFAULT
  setitimer.acts_despite_fault: armed, interval 5.6000
  getitimer.unknown_timer: EINVAL
  getitimer.null: EFAULT
  setitimer.default_action: SIGALRM
  setitimer.real_stops_busy_loop: SIGALRM SI_KERNEL
  setitimer.virtual_stops_busy_loop: SIGVTALRM SI_KERNEL
  setitimer.profile_stops_busy_loop: SIGPROF SI_KERNEL
  timer_create.first_id: '0'
  timer_create.second_id: '1'
  timer_create.unknown_notification: EINVAL
  timer_create.signal_0: EINVAL
  timer_create.signal_64: ok
  timer_create.signal_65: EINVAL
  timer_create.foreign_thread: EINVAL
  timer_create.event_unmapped: EFAULT
  timer_create.id_unmapped: EFAULT
  timer_create.a_hundred: '100'
  timer_settime.old_value: disarmed, interval 0.0
  timer_gettime.armed: armed, interval 5.6000
  timer_gettime.not_inherited: exit 22
  timer_settime.bad_nanoseconds: EINVAL
  timer_settime.new_null: EINVAL
  timer_settime.new_unmapped: EFAULT
  timer_settime.old_unmapped: EFAULT
  timer_settime.absent: EINVAL
  timer_gettime.unmapped: EFAULT
  timer_gettime.absent_before_fault: EINVAL
  timer_getoverrun.initial: '0'
  timer_getoverrun.negative_id: EINVAL
  timer_delete.armed: '0'
  timer_delete.twice: EINVAL
  timer_create.default_signal: SIGALRM SI_TIMER
  timer_create.default_value_is_id: yes
  timer_create.signal_names_timer: yes
  timer_gettime.expired: disarmed, interval 0.0
  timer_create.signal_value: '0x1122334455667788'
  timer_settime.overruns_counted: yes
  timer_getoverrun.as_signal: yes
  timer_create.thread_directed: SIGUSR1 SI_TIMER
  timer_create.cpu_time_expires: SIGUSR2 SI_TIMER
  timerfd_create.flags: O_RDWR|O_NONBLOCK
  timerfd_create.cloexec: '1'
  timerfd_create.unknown_flag: EINVAL
  timerfd_settime.old_value: disarmed, interval 0.0
  timerfd_gettime.armed: armed, interval 5.6000
  timerfd_settime.unknown_flag: EINVAL
  timerfd_settime.bad_nanoseconds: EINVAL
  timerfd_settime.new_null: EFAULT
  timerfd_settime.old_unmapped: EFAULT
  timerfd_settime.other_file: EINVAL
  timerfd_settime.fault_before_descriptor: EFAULT
  timerfd_gettime.null: EFAULT
  timerfd_gettime.closed: EBADF
  read.timerfd_short_buffer: EINVAL
  read.timerfd_expired_once: '1'
  read.timerfd_consumed: EAGAIN
  timerfd_settime.clears_expiry: '0'
  timerfd_settime.shared_with_child: armed, interval 5.6000
  '@ending': exit 0
