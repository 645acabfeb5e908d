# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: fb5dcef902325b25e92d1716
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1587
seal: 203d8a685571985688d036b3
values:
  prlimit64.other_process: '0'
  prlimit64.other_process_read_back: 40 50
  setrlimit.lower: '0'
  getrlimit.read_back: '70'
  setrlimit.soft_above_hard: EINVAL
  setrlimit.raise_hard: EPERM
  setrlimit.unknown_resource: EINVAL
  setrlimit.null: EFAULT
  getrlimit.unknown_resource: EINVAL
  getrlimit.unmapped: EFAULT
  prlimit64.both_null: '0'
  prlimit64.absent: ESRCH
  prlimit64.new_unmapped: EFAULT
  prlimit64.old_unmapped: EFAULT
  prlimit64.acts_despite_fault: 61 70
  prlimit64.keeps_RLIMIT_CPU: 8589934592 17179869184
  prlimit64.raise_hard_RLIMIT_CPU: EPERM
  prlimit64.keeps_RLIMIT_DATA: 8589934592 17179869184
  prlimit64.raise_hard_RLIMIT_DATA: EPERM
  prlimit64.keeps_RLIMIT_STACK: 8589934592 17179869184
  prlimit64.raise_hard_RLIMIT_STACK: EPERM
  prlimit64.keeps_RLIMIT_RSS: 8589934592 17179869184
  prlimit64.raise_hard_RLIMIT_RSS: EPERM
  prlimit64.keeps_RLIMIT_AS: 8589934592 17179869184
  prlimit64.raise_hard_RLIMIT_AS: EPERM
  prlimit64.keeps_RLIMIT_RTTIME: 8589934592 17179869184
  prlimit64.raise_hard_RLIMIT_RTTIME: EPERM
  pipe2.one_descriptor_left: EMFILE
  socketpair.one_descriptor_left: EMFILE
  openat.last_descriptor: '3'
  openat.limit_before_lookup: EMFILE
  openat.proc_at_limit: EMFILE
  dup.at_limit: EMFILE
  eventfd2.at_limit: EMFILE
  newfstatat.needs_no_descriptor: '0'
  readlinkat.needs_no_descriptor: ok
  clone.needs_no_descriptor: exit 0
  openat.proc_with_last_descriptor: '3'
  write.cut_at_size_limit: '3'
  write.past_size_limit_kills: SIGXFSZ
  write.past_size_limit: EFBIG
  write.size_limit_signal: SIGXFSZ SI_USER
  ftruncate.past_size_limit: EFBIG
  mmap.over_address_limit: ENOMEM
  mmap.under_address_limit: ok
  mmap.address_limit_adds_up: ENOMEM
  mremap.over_address_limit: ENOMEM
  munmap.frees_address_limit: ok
  brk.over_data_limit: '0'
  brk.under_data_limit: '1048576'
  mmap.over_data_limit: ENOMEM
  mmap.shared_is_not_data: ok
  mprotect.over_data_limit: ENOMEM
  setrlimit.lowered_stack: SIGSEGV
  execve.default_stack: SIGSEGV
  execve.raised_stack: exit 0
  clone.over_task_limit: EAGAIN
  clone.thread_over_task_limit: EAGAIN
  setrlimit.cpu_time_used_up: SIGXCPU
  '@ending': exit 0
