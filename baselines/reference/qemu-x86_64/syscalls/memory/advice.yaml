# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 441a4ac326af3d2d23294f65
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 509
seal: 1d0415e9fce21139fea2a0ff
values:
  madvise.normal_private: '0'
  madvise.normal_read_only_file: '0'
  madvise.normal_across_hole: ENOMEM
  madvise.random_private: '0'
  madvise.random_read_only_file: '0'
  madvise.random_across_hole: ENOMEM
  madvise.sequential_private: '0'
  madvise.sequential_read_only_file: '0'
  madvise.sequential_across_hole: ENOMEM
  madvise.willneed_private: '0'
  madvise.willneed_read_only_file: '0'
  madvise.willneed_across_hole: ENOMEM
  madvise.dontneed_private: '0'
  madvise.dontneed_read_only_file: '0'
  madvise.dontneed_across_hole: ENOMEM
  madvise.free_private: '0'
  madvise.free_read_only_file: EINVAL
  madvise.free_across_hole: ENOMEM
  madvise.remove_private: EINVAL
  madvise.remove_read_only_file: EACCES
  madvise.remove_across_hole: EINVAL
  madvise.dontfork_private: '0'
  madvise.dontfork_read_only_file: '0'
  madvise.dontfork_across_hole: ENOMEM
  madvise.dofork_private: '0'
  madvise.dofork_read_only_file: '0'
  madvise.dofork_across_hole: ENOMEM
  madvise.dontdump_private: '0'
  madvise.dontdump_read_only_file: '0'
  madvise.dontdump_across_hole: ENOMEM
  madvise.wipeonfork_private: '0'
  madvise.wipeonfork_read_only_file: EINVAL
  madvise.wipeonfork_across_hole: ENOMEM
  madvise.cold_private: '0'
  madvise.cold_read_only_file: '0'
  madvise.cold_across_hole: ENOMEM
  madvise.pageout_private: '0'
  madvise.pageout_read_only_file: '0'
  madvise.pageout_across_hole: ENOMEM
  madvise.populate_read_private: '0'
  madvise.populate_read_read_only_file: '0'
  madvise.populate_read_across_hole: ENOMEM
  madvise.populate_write_private: '0'
  madvise.populate_write_read_only_file: EINVAL
  madvise.populate_write_across_hole: ENOMEM
  madvise.unknown_private: EINVAL
  madvise.unknown_read_only_file: EINVAL
  madvise.unknown_across_hole: EINVAL
  madvise.unaligned: EINVAL
  madvise.length_0_unmapped: '0'
  madvise.length_0_unknown: EINVAL
  madvise.length_wraps: EINVAL
  madvise.unmapped: ENOMEM
  madvise.dontneed_zeroes_one_page: 1 0 1
  madvise.dontneed_keeps_shared: '1'
  madvise.remove_zeroes_shared: '0'
  madvise.free_shared: EINVAL
  madvise.pageout_keeps_contents: '1'
  madvise.dontneed_acts_around_hole: 0 0
  madvise.wipeonfork_child: exit 0
  madvise.wipeonfork_parent: '1'
  madvise.keeponfork_child: exit 1
  madvise.dontfork_child: SIGSEGV
  madvise.dontfork_frees_range_in_child: exit 0
  madvise.dofork_child: exit 1
  mincore.untouched: '000'
  mincore.touched: '010'
  mincore.after_dontneed: '000'
  mincore.after_populate: '100'
  mincore.map_populate: '11'
  mincore.inaccessible: '0'
  mincore.unaligned: EINVAL
  mincore.across_hole: ENOMEM
  mincore.length_0: '0'
  mincore.vector_unmapped: EFAULT
  mincore.vector_one_byte_a_page: '0'
  mincore.vector_cut_short: EFAULT
  mlock.unaligned: '0'
  mlock.brings_pages_in: '110'
  madvise.dontneed_locked: EINVAL
  mlock.not_inherited: exit 0
  munlock.unlocks: '0'
  mlock2.onfault: '0'
  mlock2.onfault_brings_nothing_in: '0'
  mlock2.unknown_flag: EINVAL
  mlock.across_hole: ENOMEM
  mlock.inaccessible: ENOMEM
  munlock.across_hole: ENOMEM
  mlockall.no_flags: EINVAL
  mlockall.onfault_alone: EINVAL
  mlockall.unknown_flag: EINVAL
  mlockall.future: '0'
  mlockall.future_brings_pages_in: '1'
  munlockall.unlocks: '0'
  mlock.over_limit: ENOMEM
  mmap.locked_over_limit: EAGAIN
  mlockall.over_limit: ENOMEM
  mlock.limit_0: EPERM
  '@ending': exit 0
