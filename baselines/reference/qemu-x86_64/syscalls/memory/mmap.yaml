# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 362a7da5b39629f94d997494
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 647
seal: e665c0ec27bc83b5fd71ff8b
values:
  mmap.length_0: EINVAL
  mmap.length_huge: ENOMEM
  mmap.length_wraps_when_rounded: ENOMEM
  mmap.neither_shared_nor_private: EINVAL
  mmap.validate_anonymous: EINVAL
  mmap.unknown_flag_ignored: ok
  mmap.unknown_protection_ignored: ok
  mmap.anonymous_ignores_descriptor: ok
  mmap.anonymous_unaligned_offset: EINVAL
  mmap.descriptor_before_length: EBADF
  mmap.shared_growsdown: EINVAL
  mmap.stack_populate_noreserve: ok
  mmap.reserves_64_gib: ok
  mmap.impossible_hint_ignored: ok
  mmap.page_aligned: '0'
  mmap.whole_page_of_zeros: yes
  mmap.busy_hint_moves: yes
  mmap.free_hint_taken: yes
  mmap.unaligned_hint_rounds_down: yes
  mmap.noreplace_busy: EEXIST
  mmap.noreplace_partly_busy: EEXIST
  mmap.noreplace_beats_fixed: EEXIST
  mmap.noreplace_unaligned: EINVAL
  mmap.noreplace_free: yes
  mmap.fixed_unaligned: EINVAL
  mmap.fixed_at_null: EPERM
  mmap.fixed_beyond_user_space: ENOMEM
  mmap.fixed_bad_descriptor: EBADF
  mmap.failed_fixed_keeps_old: '1'
  mmap.fixed_replaces_only_its_pages: 1 0 2
  clone.child_sees_memory: exit 2
  mmap.private_after_child_wrote: '1'
  mmap.shared_after_child_wrote: '2'
  mmap.child_after_parent_wrote: exit 13
  munmap.in_child_spares_parent: '3'
  munmap.unaligned: EINVAL
  munmap.length_0: EINVAL
  munmap.length_wraps: EINVAL
  munmap.beyond_user_space: EINVAL
  munmap.one_byte: '0'
  munmap.takes_whole_page: SIGSEGV SEGV_MAPERR
  munmap.spares_neighbours: none
  munmap.already_unmapped: '0'
  munmap.across_hole: '0'
  munmap.after_hole_is_gone: SIGSEGV SEGV_MAPERR
  munmap.null_page: '0'
  mprotect.none_load: SIGSEGV SEGV_ACCERR
  mprotect.none_store: SIGSEGV SEGV_ACCERR
  mprotect.none_kernel_store: EFAULT
  mprotect.none_kernel_load: EFAULT
  mprotect.read_load: none
  mprotect.read_store: SIGSEGV SEGV_ACCERR
  mprotect.read_kernel_store: EFAULT
  mprotect.read_kernel_load: '1'
  mprotect.write_load: none
  mprotect.write_store: none
  mprotect.write_kernel_store: '1'
  mprotect.write_kernel_load: '1'
  mprotect.read_execute_load: none
  mprotect.read_execute_store: SIGSEGV SEGV_ACCERR
  mprotect.read_execute_kernel_store: EFAULT
  mprotect.read_execute_kernel_load: '1'
  mprotect.spares_neighbours: none
  mprotect.keeps_contents: '7'
  mprotect.unaligned: EINVAL
  mprotect.length_0_unmapped: '0'
  mprotect.length_0_unknown_bit: '0'
  mprotect.unknown_bit: EINVAL
  mprotect.length_wraps: ENOMEM
  mprotect.unmapped: ENOMEM
  mprotect.growsdown_on_plain: EINVAL
  mprotect.grows_both_ways: EINVAL
  mprotect.across_hole: ENOMEM
  mprotect.applied_before_hole: SIGSEGV SEGV_ACCERR
  mprotect.not_applied_after_hole: none
  brk.query_is_stable: '0'
  brk.grows_to_exact_byte: '12293'
  brk.new_memory_is_zero: yes
  brk.shrinks: '4104'
  brk.released_page: SIGSEGV SEGV_MAPERR
  brk.regrown_page_is_zero: '0'
  brk.partial_page_is_kept: '1'
  brk.below_start_refused: '16384'
  brk.huge_refused: '16384'
  brk.minus_1_refused: '16384'
  brk.over_mapping_refused: '16384'
  brk.touching_mapping_refused: '16384'
  brk.one_page_from_mapping: '28672'
  brk.grows_64_mib: '67108864'
  mmap.growsdown_extends: none
  mmap.main_stack_grows: exit 0
  '@ending': exit 0
