# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 38ede07632f0c8370ba62221
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 301
seal: 9c7dadedc1765c237e23b8d0
values:
  fchmod.sets: '0100777'
  fchmod.special_bits: '0107755'
  fchmod.type_ignored: '0100600'
  fchmod.read_only_descriptor: '0100000'
  fchmod.open_file_stays_writable: '1'
  fchmodat.follows_link: '0100640'
  fchmodat.has_no_flags: '0100604'
  write.clears_set_id_bits: '0100755'
  ftruncate.clears_set_id_bits: '0100755'
  mkdirat.inherits_set_group_id: '042700'
  fchown.to_self: '0'
  fchown.no_change: '0'
  fchown.giving_away_refused: yes
  fchown.clears_set_id_bits: '0100755'
  fchown.keeps_set_group_id_without_execute: '0102644'
  fchownat.link_itself: '0'
  fchownat.empty_path: '0'
  fchownat.unknown_flag: EINVAL
  fchownat.flag_before_fault: EINVAL
  utimensat.both: 1.000000002 3.999999999
  utimensat.omit_access: 1.000000002 5.000000006
  utimensat.omit_modification: 7.000000008 5.000000006
  utimensat.before_1970: -5.000000000 -86400.000000001
  utimensat.link_itself: 10.000000000 20.000000000
  utimensat.nanoseconds_too_large: EINVAL
  utimensat.nanoseconds_negative: EINVAL
  utimensat.times_unmapped: EFAULT
  utimensat.times_cut_short: EFAULT
  utimensat.unknown_flag: EINVAL
  utimensat.omit_both_skips_lookup: '0'
  utimensat.omit_both_skips_fault: '0'
  utimensat.null_path_cwd: EFAULT
  utimensat.null_path_with_flag: EINVAL
  utimensat.null_path_descriptor: '0'
  utimensat.now: yes
  utimensat.null_times: yes
  write.sets_modification_time: yes
  write.nothing_sets_modification_time: no
  ftruncate.sets_modification_time: yes
  fchmod.sets_modification_time: no
  openat.truncate_sets_modification_time: yes
  ftruncate.shrinks: '0123'
  ftruncate.keeps_position: '8'
  ftruncate.grows_with_zeros: 0123..
  ftruncate.beyond_4_gib: '5368709120'
  ftruncate.negative: EINVAL
  ftruncate.length_before_descriptor: EINVAL
  ftruncate.append_only: '0'
  truncate.by_name: '3'
  truncate.negative: EINVAL
  truncate.length_before_fault: EINVAL
  truncate.read_only: EACCES
  truncate.device: EINVAL
  fallocate.inside: '10'
  fallocate.extends: '12'
  fallocate.keep_size: '12'
  fallocate.punch_hole: '0'
  fallocate.punched_contents: 01...56789..
  fallocate.punch_without_keep_size: EOPNOTSUPP
  fallocate.unknown_mode: EOPNOTSUPP
  fallocate.zero_length: EINVAL
  fallocate.negative_length: EINVAL
  fallocate.negative_offset: EINVAL
  fallocate.overflow: EFBIG
  fadvise64.random: '0'
  fadvise64.sequential: '0'
  fadvise64.willneed: '0'
  fadvise64.dontneed: '0'
  fadvise64.noreuse: '0'
  fadvise64.unknown: EINVAL
  fadvise64.negative_length: EINVAL
  sync_file_range.write: '0'
  sync_file_range.unknown_flag: EINVAL
  sync_file_range.negative_offset: EINVAL
  sync_file_range.negative_length: EINVAL
  fsync.memfd: '0'
  fdatasync.memfd: '0'
  syncfs.memfd: '0'
  syncfs.closed: EBADF
  syncfs.path_only: EBADF
  '@ending': exit 0
