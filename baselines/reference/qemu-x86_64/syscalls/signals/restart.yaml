# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 4b01b762138274fc21f9b1a5
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1006
seal: 8142c2084678c34ed12a49aa
values:
  read.pipe_without_restart: EINTR
  read.pipe_with_restart: ok
  readv.pipe_without_restart: EINTR
  readv.pipe_with_restart: ok
  write.pipe_without_restart: EINTR
  write.pipe_with_restart: ok
  openat.fifo_without_restart: EINTR
  openat.fifo_with_restart: ok
  read.eventfd_without_restart: EINTR
  read.eventfd_with_restart: ok
  recvfrom.unix_without_restart: EINTR
  recvfrom.unix_with_restart: ok
  recvfrom.timeout_never_restarts: EINTR
  wait4.child_without_restart: EINTR
  wait4.child_with_restart: ok
  waitid.child_without_restart: EINTR
  waitid.child_with_restart: ok
  flock.held_without_restart: EINTR
  flock.held_with_restart: ok
  fcntl.held_without_restart: EINTR
  fcntl.held_with_restart: ok
  futex.timeout_never_restarts: EINTR
  futex.wait_without_restart: EINTR
  futex.wait_with_restart: EAGAIN
  ppoll.never_restarts: EINTR
  pselect6.never_restarts: EINTR
  epoll_pwait.never_restarts: EINTR
  nanosleep.never_restarts: EINTR
  clock_nanosleep.never_restarts: EINTR
  rt_sigsuspend.never_restarts: EINTR
  rt_sigtimedwait.never_restarts: EINTR
  restart_syscall.nothing_to_restart: EINTR
  nanosleep.ignored_signal: '0'
  ppoll.blocked_signal: '0'
  nanosleep.default_sigchld: '0'
  restart_syscall.stop_and_continue_go_unnoticed: exit 8
  '@ending': exit 0
