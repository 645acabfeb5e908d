# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 5f29adb34f39f45669c51f35
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 2320
seal: 43ce874c72ecadb05786cf61
values:
  rt_sigaction.load_null: SIGSEGV SEGV_MAPERR
  rt_sigaction.load_null_address: yes
  rt_sigaction.store_null: SIGSEGV SEGV_MAPERR
  rt_sigaction.store_null_address: yes
  rt_sigaction.exchange_null: SIGSEGV SEGV_MAPERR
  rt_sigaction.exchange_null_address: yes
  rt_sigaction.jump_null: SIGSEGV SEGV_MAPERR
  rt_sigaction.jump_null_address: yes
  rt_sigaction.load_inaccessible: SIGSEGV SEGV_ACCERR
  rt_sigaction.load_inaccessible_address: yes
  rt_sigaction.store_inaccessible: SIGSEGV SEGV_ACCERR
  rt_sigaction.store_inaccessible_address: yes
  rt_sigaction.exchange_inaccessible: SIGSEGV SEGV_ACCERR
  rt_sigaction.exchange_inaccessible_address: yes
  rt_sigaction.jump_inaccessible: SIGSEGV SEGV_ACCERR
  rt_sigaction.jump_inaccessible_address: yes
  rt_sigaction.load_read_only: none
  rt_sigaction.store_read_only: SIGSEGV SEGV_ACCERR
  rt_sigaction.store_read_only_address: yes
  rt_sigaction.exchange_read_only: SIGSEGV SEGV_ACCERR
  rt_sigaction.exchange_read_only_address: yes
  rt_sigaction.jump_read_only: SIGSEGV SEGV_ACCERR
  rt_sigaction.jump_read_only_address: yes
  rt_sigaction.load_kernel: SIGSEGV SEGV_MAPERR
  rt_sigaction.load_kernel_address: yes
  rt_sigaction.store_kernel: SIGSEGV SEGV_MAPERR
  rt_sigaction.store_kernel_address: yes
  rt_sigaction.exchange_kernel: SIGSEGV SEGV_MAPERR
  rt_sigaction.exchange_kernel_address: yes
  rt_sigaction.jump_kernel: SIGSEGV SEGV_MAPERR
  rt_sigaction.jump_kernel_address: yes
  rt_sigaction.load_unmapped: SIGSEGV SEGV_MAPERR
  rt_sigaction.load_unmapped_address: yes
  rt_sigaction.store_unmapped: SIGSEGV SEGV_MAPERR
  rt_sigaction.store_unmapped_address: yes
  rt_sigaction.exchange_unmapped: SIGSEGV SEGV_MAPERR
  rt_sigaction.exchange_unmapped_address: yes
  rt_sigaction.jump_unmapped: SIGSEGV SEGV_MAPERR
  rt_sigaction.jump_unmapped_address: yes
  rt_sigaction.store_to_own_code: SIGSEGV SEGV_ACCERR
  rt_sigaction.store_to_constant: SIGSEGV SEGV_ACCERR
  rt_sigaction.load_across_pages: SIGSEGV SEGV_ACCERR
  rt_sigaction.load_across_pages_address: '4'
  rt_sigreturn.retries_faulting_access: '52423680'
  rt_sigreturn.one_fault_a_page: '20'
  rt_sigprocmask.unmapped_with_sigsegv_pending: EFAULT
  readv.unmapped_with_sigsegv_pending: EFAULT
  rt_sigpending.past_end_with_sigbus_pending: EFAULT
  rt_sigpending.fault_signals_stay: SIGBUS,SIGSEGV
  rt_sigaction.fault_by_default: SIGSEGV
  rt_sigaction.fault_while_ignored: SIGSEGV
  rt_sigaction.fault_while_blocked: SIGSEGV
  rt_sigaction.fault_in_own_handler: SIGSEGV
  rt_sigaction.fault_after_resethand: SIGSEGV
  rt_sigaction.handler_unmapped: SIGSEGV
  rt_sigaction.bus_error_by_default: SIGBUS
  rt_sigaction.abort_despite_handler: SIGABRT
  sigaltstack.overflow_without: SIGSEGV
  sigaltstack.overflow_with: exit 11
  sigaltstack.inaccessible: SIGSEGV
  sigaltstack.inaccessible_raises_sigsegv: exit 11
  '@ending': exit 0
