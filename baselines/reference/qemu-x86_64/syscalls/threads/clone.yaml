# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: cb71a4d8d2a17b48dc04bd5c
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1420
seal: 50a664bcb27bfdd5069509e4
values:
  clone.shares_nothing: memory 0, files 0, umask 0, handlers 0
  clone.shares_memory: memory 1, files 0, umask 0, handlers 0
  clone.shares_files: memory 0, files 1, umask 0, handlers 0
  clone.shares_fs: memory 0, files 0, umask 1, handlers 0
  clone.shares_handlers: memory 1, files 0, umask 0, handlers 1
  clone.vfork_without_memory: memory 0, files 0, umask 0, handlers 0
  clone.vfork_with_memory: memory 1, files 0, umask 0, handlers 0
  clone.vfork_waits_for_exec: '2'
  clone.vfork_child_lives_on: SIGKILL
  clone.vfork_child_crashes: SIGSEGV
  clone.vfork_shares_new_mappings: mapped by the child
  clone.parent_settid: yes
  clone.child_settid: exit 1
  clone.child_settid_stays_in_child: '0'
  clone.child_cleartid: '0'
  set_tid_address.returns_tid: exit 1
  set_tid_address.cleared_at_exit: '0'
  set_tid_address.unmapped: yes
  clone.pidfd: '1'
  clone.no_exit_signal: none
  wait4.skips_clone_child: ECHILD
  wait4.asks_for_clone_child: ok
  clone.other_exit_signal: SIGUSR1
  clone.parent_flag_makes_sibling: exit 1
  clone.parent_flag_waited_by_grandparent: ok
  clone.handlers_without_memory: EINVAL
  clone.thread_without_handlers: EINVAL
  clone.fs_with_new_mounts: EINVAL
  clone.pidfd_with_parent_settid: EINVAL
  clone.new_pid_namespace: EPERM
  unshare.nothing: '0'
  unshare.files_and_fs: '0'
  unshare.memory_when_alone: '0'
  unshare.unknown_flag: EINVAL
  unshare.mounts: EPERM
  unshare.memory_with_thread: EINVAL
  setns.closed: EBADF
  setns.other_file: EINVAL
  setns.own_without_privilege: EPERM
  clone3.like_fork: exit 1
  clone3.clear_sighand: exit 0
  clone3.pidfd: exit 1
  clone3.pidfd_number: '3'
  clone3.pidfd_unmapped: EFAULT
  clone3.signal_in_flags: EINVAL
  clone3.signal_65: EINVAL
  clone3.unknown_flag: EINVAL
  clone3.detached: EINVAL
  clone3.parent_with_signal: EINVAL
  clone3.stack_without_size: EINVAL
  clone3.size_without_stack: EINVAL
  clone3.chosen_pid: EPERM
  clone3.first_version: exit 1
  clone3.size_short: EINVAL
  clone3.size_longer_zeroed: exit 1
  clone3.size_over_page: E2BIG
  clone3.size_longer_not_zeroed: E2BIG
  clone3.unmapped: EFAULT
  kcmp.thread_shares_memory: yes
  kcmp.child_has_own_table: yes
  kcmp.inherited_file: '0'
  kcmp.closed: EBADF
  kcmp.unknown_type: EINVAL
  kcmp.absent: ESRCH
  '@ending': exit 0
