# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 985a2eb953b922d47086212c
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 288
seal: 6f95004a15d938194fc816eb
values:
  mmap.runs_written_code: '1'
  mmap.runs_rewritten_code: '2'
  mprotect.execute_withdrawn: SIGSEGV SEGV_ACCERR
  mprotect.execute_withdrawn_address: yes
  mprotect.execute_restored: '3'
  clone.child_rewrites_code: exit 4
  clone.parent_keeps_code: '3'
  read.into_code_that_ran: '5'
  mremap.moved_code_runs: '5'
  mremap.old_code_is_gone: SIGSEGV SEGV_MAPERR
  munmap.code_is_gone: SIGSEGV SEGV_MAPERR
  mmap.data_is_not_executable: SIGSEGV SEGV_ACCERR
  mmap.stack_is_not_executable: SIGSEGV SEGV_ACCERR
  mmap.runs_file_code: '1'
  mmap.code_rewritten_through_alias: '2'
  mmap.code_rewritten_by_child: '3'
  mmap.code_rewritten_by_pwrite: '4'
  mmap.fixed_replaces_code: '5'
  madvise.dontneed_restores_code: '5'
  mmap.code_past_end_of_file: SIGBUS BUS_ADRERR
  '@ending': exit 0
