# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: e78c5173a2471570cec52c49
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 2212
seal: cb5d7935684a6c5bb802efc4
values:
  rt_sigaction.frame_has_no_link: yes
  rt_sigaction.frame_mask: SIGHUP
  rt_sigaction.frame_info_to_context: '128'
  rt_sigaction.frame_info_tail_is_zero: yes
  rt_sigreturn.edited_mask: SIGINT,SIG64
  rt_sigreturn.edited_alternate_stack: '65536'
  rt_sigreturn.restores_rounding: yes
  rt_sigreturn.restores_exception_flags: yes
  rt_sigreturn.busy_loop_unharmed: yes
  rt_sigaction.frame_pc: yes
  rt_sigaction.frame_sp: yes
  rt_sigaction.illegal_instruction_address: yes
  rt_sigaction.frame_x9: '0x99'
  rt_sigaction.frame_flags: '0x60000000'
  rt_sigaction.frame_fpsimd_offset: '0'
  rt_sigaction.frame_fpsimd_size: '528'
  rt_sigaction.frame_v0: '0xa0a0a0a0a0a0a0a0'
  rt_sigaction.frame_v31: '0x3131313131313131'
  rt_sigaction.frame_fpcr: '0x400000'
  rt_sigaction.frame_fpsr: '0x10'
  rt_sigreturn.edited_x9: '0x1234'
  rt_sigreturn.edited_flags: '0x90000000'
  rt_sigreturn.edited_v0: '0x5678'
  rt_sigreturn.untouched_v31: '0x3131313131313131'
  rt_sigreturn.edited_fpcr: '0'
  rt_sigreturn.edited_fpsr: '0x1'
  rt_sigreturn.unknown_record: SIGSEGV
  rt_sigreturn.wrong_record_size: SIGSEGV
  rt_sigreturn.no_fpsimd_record: SIGSEGV
  rt_sigreturn.kernel_mode: SIGSEGV
  rt_sigreturn.masked_interrupts: SIGSEGV
  rt_sigreturn.misaligned_pc: SIGBUS
  rt_sigreturn.frame_unmapped: SIGSEGV
  rt_sigaction.load_syndrome: class 0x24, write 0
  rt_sigaction.frame_fault_address: yes
  rt_sigaction.faulting_load_changes_nothing: 1 0
  rt_sigaction.store_syndrome: class 0x24, write 1
  rt_sigaction.faulting_store_keeps_base: '0'
  rt_sigaction.fault_address_drops_tag: yes
  rt_sigaction.undefined_instruction: SIGILL ILL_ILLOPC
  rt_sigaction.breakpoint: SIGTRAP TRAP_BRKPT
  rt_sigaction.halt: SIGILL ILL_ILLOPC
  rt_sigaction.kernel_register: SIGILL ILL_ILLOPC
  rt_sigaction.misaligned_jump: SIGBUS BUS_ADRALN
  rt_sigaction.misaligned_exclusive: SIGBUS BUS_ADRALN
  rt_sigaction.misaligned_exclusive_address: yes
  rt_sigaction.frame_alignment: '0'
  rt_sigaction.frame_record_links_back: yes
  rt_sigaction.default_restorer: d2801168 d4000001
  rt_sigaction.frame_pc_follows_svc: '0xd4000001'
  rt_sigaction.frame_holds_result: '0'
  rt_sigreturn.edited_result: '77'
  '@ending': exit 0
