# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: caea519fb6a2cc6a0c634085
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    coreutils: 9.7-3
    dash: 0.5.12-12
    debconf: 1.5.91
    debianutils: 5.23.2
    dpkg: 1.22.22
    gcc-14-base: 14.2.0-19
    libacl1: 2.3.2-2+b1
    libattr1: 1:2.5.2-3
    libbz2-1.0: 1.0.8-6
    libc6: 2.41-12+deb13u5
    libcap2: 1:2.75-10+deb13u1+b3
    libdb5.3t64: 5.3.28+dfsg2-9
    libexpat1: 2.9.0-1~deb13u1
    libffi8: 3.4.8-2
    libgcc-s1: 14.2.0-19
    libgmp10: 2:6.3.0+dfsg-3
    liblzma5: 5.8.1-1+deb13u2
    libmd0: 1.1.0-2+b1
    libncursesw6: 6.5+20250216-2
    libpcre2-8-0: 10.46-1~deb13u3
    libpython3-stdlib: 3.13.5-1
    libpython3.13-minimal: 3.13.5-2+deb13u5
    libpython3.13-stdlib: 3.13.5-2+deb13u5
    libpython3.13-testsuite: 3.13.5-2+deb13u5
    libreadline8t64: 8.2-6
    libselinux1: 3.8.1-1
    libsqlite3-0: 3.46.1-7+deb13u2
    libssl3t64: 3.5.9-1~deb13u1
    libsystemd0: 257.13-1~deb13u1
    libtinfo6: 6.5+20250216-2
    libuuid1: 2.41.5-0+deb13u1
    libzstd1: 1.5.7+dfsg-1
    media-types: 13.0.0
    net-tools: 2.10-1.3
    netbase: '6.5'
    openssl-provider-legacy: 3.5.9-1~deb13u1
    python3: 3.13.5-1
    python3-minimal: 3.13.5-1
    python3.13: 3.13.5-2+deb13u5
    python3.13-minimal: 3.13.5-2+deb13u5
    readline-common: 8.2-6
    tar: 1.35+dfsg-3.1
    tzdata: 2026f-0+deb13u1
    zlib1g: 1:1.3.dfsg+really1.3.1-1+deb13u1
milliseconds: 55065
seal: d024c9307bd4c1bb228315c8
values:
  test.test_mmap.LargeMmapTests.test_around_2GB: pass
  test.test_mmap.LargeMmapTests.test_around_4GB: pass
  test.test_mmap.LargeMmapTests.test_large_filesize: pass
  test.test_mmap.LargeMmapTests.test_large_offset: pass
  test.test_mmap.MmapTests.test_access_parameter: pass
  test.test_mmap.MmapTests.test_access_violations: skipped by its suite
  test.test_mmap.MmapTests.test_anonymous: pass
  test.test_mmap.MmapTests.test_bad_file_desc: pass
  test.test_mmap.MmapTests.test_basic: pass
  test.test_mmap.MmapTests.test_concat_repeat_exception: pass
  test.test_mmap.MmapTests.test_context_manager: pass
  test.test_mmap.MmapTests.test_context_manager_exception: pass
  test.test_mmap.MmapTests.test_crasher_on_windows: skipped by its suite
  test.test_mmap.MmapTests.test_double_close: pass
  test.test_mmap.MmapTests.test_empty_file: pass
  test.test_mmap.MmapTests.test_entire_file: pass
  test.test_mmap.MmapTests.test_error: pass
  test.test_mmap.MmapTests.test_extended_getslice: pass
  test.test_mmap.MmapTests.test_extended_set_del_slice: pass
  test.test_mmap.MmapTests.test_find_does_not_access_beyond_buffer: pass
  test.test_mmap.MmapTests.test_find_end: pass
  test.test_mmap.MmapTests.test_flush_return_value: pass
  test.test_mmap.MmapTests.test_invalid_descriptor: skipped by its suite
  test.test_mmap.MmapTests.test_io_methods: pass
  test.test_mmap.MmapTests.test_length_0_large_offset: pass
  test.test_mmap.MmapTests.test_length_0_offset: pass
  test.test_mmap.MmapTests.test_madvise: pass
  test.test_mmap.MmapTests.test_mmap_closed_by_int_scenarios: pass
  test.test_mmap.MmapTests.test_move: pass
  test.test_mmap.MmapTests.test_no_trackfd_parameter_on_windows: skipped by its suite
  test.test_mmap.MmapTests.test_non_ascii_byte: pass
  test.test_mmap.MmapTests.test_offset: pass
  test.test_mmap.MmapTests.test_prot_readonly: pass
  test.test_mmap.MmapTests.test_read_all: pass
  test.test_mmap.MmapTests.test_read_invalid_arg: pass
  test.test_mmap.MmapTests.test_repr: pass
  test.test_mmap.MmapTests.test_resize_down_when_mapped_to_pagefile: skipped by its suite
  test.test_mmap.MmapTests.test_resize_fails_if_mapping_held_elsewhere: skipped by its suite
  test.test_mmap.MmapTests.test_resize_past_pos: pass
  test.test_mmap.MmapTests.test_resize_succeeds_with_error_for_second_named_mapping: skipped by its suite
  test.test_mmap.MmapTests.test_resize_up_when_mapped_to_pagefile: skipped by its suite
  test.test_mmap.MmapTests.test_rfind: pass
  test.test_mmap.MmapTests.test_sizeof: skipped by its suite
  test.test_mmap.MmapTests.test_subclass: pass
  test.test_mmap.MmapTests.test_tagname: skipped by its suite
  test.test_mmap.MmapTests.test_tougher_find: pass
  test.test_mmap.MmapTests.test_trackfd_neg1: pass
  test.test_mmap.MmapTests.test_trackfd_parameter: pass
  test.test_mmap.MmapTests.test_weakref: pass
  test.test_mmap.MmapTests.test_write_returning_the_number_of_bytes_written: pass
  '@ending': exit 0
