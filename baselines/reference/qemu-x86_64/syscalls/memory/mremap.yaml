# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 1a46cf1735791b0da327b487
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1639
seal: c4d31c27441414e919d07ba9
values:
  mremap.grow_into_own_next_page: ENOMEM
  mremap.grow_into_other_mapping: ENOMEM
  mremap.refusal_spares_neighbour: '2'
  mremap.same_size: yes
  mremap.shrinks: yes
  mremap.shrunk_tail: SIGSEGV SEGV_MAPERR
  mremap.grows_into_free_space: yes
  mremap.grown_contents: 1 0 0
  mremap.prefers_not_to_move: yes
  mremap.moves_when_boxed_in: yes
  mremap.moved_contents: 2 0
  mremap.move_spares_neighbours: 1 3
  mremap.old_place: SIGSEGV SEGV_MAPERR
  mremap.fixed: yes
  mremap.fixed_replaces_only_new_size: 2 3
  mremap.fixed_drops_old_tail: SIGSEGV SEGV_MAPERR
  mremap.keeps_protection: SIGSEGV SEGV_ACCERR
  mremap.dontunmap: ok
  mremap.dontunmap_contents: 0 1
  mremap.duplicate_shared: ok
  mremap.duplicate_is_alias: '9'
  mremap.duplicate_private: EINVAL
  mremap.shared_anonymous_does_not_grow: SIGBUS BUS_ADRERR
  mremap.file_shows_more: second
  mremap.file_stays_shared: First
  mremap.unaligned: EINVAL
  mremap.new_size_0: EINVAL
  mremap.unknown_flag: EINVAL
  mremap.fixed_without_maymove: EINVAL
  mremap.fixed_unaligned: EINVAL
  mremap.fixed_overlapping: EINVAL
  mremap.fixed_beyond_user_space: EINVAL
  mremap.dontunmap_without_maymove: EINVAL
  mremap.dontunmap_resizing: EINVAL
  mremap.unmapped: EFAULT
  mremap.grow_across_hole: EFAULT
  mremap.grow_across_protections: EFAULT
  mremap.shrink_across_hole: ok
  mremap.errors_change_nothing: 1 2
  mmap.fixed_socket: ENODEV
  mmap.fixed_socket_leaves_hole: SIGSEGV SEGV_MAPERR
  mremap.duplicate_after_failed_fixed: EFAULT
  mmap.noreplace_after_failed_fixed: ok
  '@ending': exit 0
