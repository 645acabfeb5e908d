# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: a96a2ec1d9d3a57699638714
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 476
seal: 81778f9e4cafa718f8289243
values:
  mmap.shared_write_of_read_only: EACCES
  mmap.private_write_of_read_only: ok
  mmap.no_access_of_write_only: EACCES
  mmap.unaligned_offset: EINVAL
  mmap.negative_offset: EOVERFLOW
  mmap.offset_before_descriptor: EINVAL
  mmap.validate: ok
  mmap.validate_unknown_flag: EOPNOTSUPP
  mmap.file_growsdown: EINVAL
  mmap.file_hugetlb: EINVAL
  mprotect.shared_write_of_read_only: EACCES
  mprotect.private_write_of_read_only: '0'
  mmap.file_contents: '0123456789'
  mmap.tail_of_page_is_zero: yes
  mmap.store_seen_by_read: S123456789
  mmap.store_seen_by_other_mapping: S123456789
  mmap.write_seen_by_shared: SW23456789
  mmap.write_seen_by_untouched_private: SW23456789
  mmap.private_copy_is_detached: SWP3456789
  mmap.private_store_not_in_file: SW2X456789
  madvise.dontneed_drops_private_copy: SW2X456789
  mmap.store_past_end_keeps_size: '10'
  mmap.offset_of_one_page: second page
  mmap.offset_beyond_4_gib: far
  mmap.outlives_file: SW2X456789
  mmap.shared_dev_zero: '5'
  mmap.load_past_end: SIGBUS BUS_ADRERR
  mmap.load_past_end_address: '4099'
  mmap.private_store_past_end: SIGBUS BUS_ADRERR
  write.from_past_end_of_mapping: EFAULT
  clock_gettime.into_past_end_of_mapping: EFAULT
  openat.path_past_end_of_mapping: EFAULT
  mmap.after_file_grew: none
  mmap.after_file_shrank: SIGBUS BUS_ADRERR
  mmap.private_copy_after_file_shrank: SIGBUS BUS_ADRERR
  msync.sync: '0'
  msync.async_invalidate: '0'
  msync.no_flags: '0'
  msync.sync_and_async: EINVAL
  msync.unknown_flag: EINVAL
  msync.unaligned: EINVAL
  msync.length_0_unmapped: '0'
  msync.anonymous: '0'
  msync.inaccessible: '0'
  msync.across_hole: ENOMEM
  msync.invalidate_locked: EBUSY
  memfd_create.link: /memfd:a/name (deleted)
  memfd_create.flags: O_RDWR
  memfd_create.links: '0'
  memfd_create.cloexec: '1'
  memfd_create.name_249: ok
  memfd_create.name_250: EINVAL
  memfd_create.name_unmapped: EFAULT
  memfd_create.flag_before_fault: EINVAL
  fcntl.seals_initial: '0'
  fcntl.seals_of_pipe: EINVAL
  fcntl.seal_unknown: EINVAL
  fcntl.seal_read_only: EPERM
  fcntl.seal_write_while_mapped: EBUSY
  fcntl.seal_future_write_while_mapped: '0'
  fcntl.seal_future_write_spares_mapping: none
  write.sealed_seal: '1'
  ftruncate.shrink_sealed_seal: '0'
  ftruncate.grow_sealed_seal: '0'
  mmap.shared_sealed_seal: ok
  fcntl.add_seal_sealed_seal: EPERM
  write.sealed_shrink: '1'
  ftruncate.shrink_sealed_shrink: EPERM
  ftruncate.grow_sealed_shrink: '0'
  mmap.shared_sealed_shrink: ok
  fcntl.add_seal_sealed_shrink: '0'
  write.sealed_grow: '1'
  ftruncate.shrink_sealed_grow: '0'
  ftruncate.grow_sealed_grow: EPERM
  mmap.shared_sealed_grow: ok
  fcntl.add_seal_sealed_grow: '0'
  write.sealed_write: EPERM
  ftruncate.shrink_sealed_write: '0'
  ftruncate.grow_sealed_write: '0'
  mmap.shared_sealed_write: EPERM
  fcntl.add_seal_sealed_write: '0'
  remap_file_pages.moves_window: second
  remap_file_pages.with_protection: EINVAL
  remap_file_pages.private: EINVAL
  remap_file_pages.length_0: EINVAL
  '@ending': exit 0
