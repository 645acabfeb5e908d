# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 79b54d770b4656f0d98b809e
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
milliseconds: 244404
seal: bab2d7c1a3ea3902ae98206e
values:
  test.test_posix.NamespacesTests.test_unshare_setns: pass
  test.test_posix.PosixGroupsTester.test_initgroups: skipped by its suite
  test.test_posix.PosixGroupsTester.test_setgroups: skipped by its suite
  test.test_posix.PosixTester.testNoArgFunctions: pass
  test.test_posix.PosixTester.test_access: pass
  test.test_posix.PosixTester.test_chdir: pass
  test.test_posix.PosixTester.test_chflags: skipped by its suite
  test.test_posix.PosixTester.test_chmod_dir: pass
  test.test_posix.PosixTester.test_chmod_dir_symlink: pass
  test.test_posix.PosixTester.test_chmod_file: pass
  test.test_posix.PosixTester.test_chmod_file_symlink: pass
  test.test_posix.PosixTester.test_chown: pass
  test.test_posix.PosixTester.test_cld_xxxx_constants: pass
  test.test_posix.PosixTester.test_confstr: pass
  test.test_posix.PosixTester.test_dup: pass
  test.test_posix.PosixTester.test_dup2: pass
  test.test_posix.PosixTester.test_environ: pass
  test.test_posix.PosixTester.test_fchmod_file: pass
  test.test_posix.PosixTester.test_fchown: pass
  test.test_posix.PosixTester.test_fexecve: pass
  test.test_posix.PosixTester.test_fs_holes: pass
  test.test_posix.PosixTester.test_fstat: pass
  test.test_posix.PosixTester.test_fstatvfs: pass
  test.test_posix.PosixTester.test_ftruncate: pass
  test.test_posix.PosixTester.test_get_and_set_scheduler_and_param: pass
  test.test_posix.PosixTester.test_getcwd_long_pathnames: pass
  test.test_posix.PosixTester.test_getgrouplist: pass
  test.test_posix.PosixTester.test_getgroups: pass
  test.test_posix.PosixTester.test_getresgid: pass
  test.test_posix.PosixTester.test_getresuid: pass
  test.test_posix.PosixTester.test_initgroups: pass
  test.test_posix.PosixTester.test_lchflags_regular_file: skipped by its suite
  test.test_posix.PosixTester.test_lchflags_symlink: skipped by its suite
  test.test_posix.PosixTester.test_lchmod_dir: skipped by its suite
  test.test_posix.PosixTester.test_lchmod_dir_symlink: skipped by its suite
  test.test_posix.PosixTester.test_lchmod_file: skipped by its suite
  test.test_posix.PosixTester.test_lchmod_file_symlink: skipped by its suite
  test.test_posix.PosixTester.test_lchown: pass
  test.test_posix.PosixTester.test_listdir: pass
  test.test_posix.PosixTester.test_listdir_bytes: pass
  test.test_posix.PosixTester.test_listdir_bytes_like: pass
  test.test_posix.PosixTester.test_listdir_default: pass
  test.test_posix.PosixTester.test_listdir_fd: pass
  test.test_posix.PosixTester.test_lockf: pass
  test.test_posix.PosixTester.test_makedev: pass
  test.test_posix.PosixTester.test_mkfifo: pass
  test.test_posix.PosixTester.test_mknod: pass
  test.test_posix.PosixTester.test_oscloexec: pass
  test.test_posix.PosixTester.test_osexlock: skipped by its suite
  test.test_posix.PosixTester.test_osshlock: skipped by its suite
  test.test_posix.PosixTester.test_path_error2: pass
  test.test_posix.PosixTester.test_path_with_null_byte: pass
  test.test_posix.PosixTester.test_path_with_null_character: pass
  test.test_posix.PosixTester.test_pidfd_open: pass
  test.test_posix.PosixTester.test_pipe: pass
  test.test_posix.PosixTester.test_pipe2: pass
  test.test_posix.PosixTester.test_pipe2_c_limits: pass
  test.test_posix.PosixTester.test_posix_fadvise: pass
  test.test_posix.PosixTester.test_posix_fadvise_errno: pass
  test.test_posix.PosixTester.test_posix_fallocate: pass
  test.test_posix.PosixTester.test_posix_fallocate_errno: pass
  test.test_posix.PosixTester.test_pread: pass
  test.test_posix.PosixTester.test_preadv: pass
  test.test_posix.PosixTester.test_preadv_flags: pass
  test.test_posix.PosixTester.test_preadv_overflow_32bits: skipped by its suite
  test.test_posix.PosixTester.test_putenv: pass
  test.test_posix.PosixTester.test_pwrite: pass
  test.test_posix.PosixTester.test_pwritev: pass
  test.test_posix.PosixTester.test_pwritev_flags: skipped by its suite
  test.test_posix.PosixTester.test_pwritev_overflow_32bits: skipped by its suite
  test.test_posix.PosixTester.test_readv: pass
  test.test_posix.PosixTester.test_readv_overflow_32bits: skipped by its suite
  test.test_posix.PosixTester.test_register_at_fork: pass
  test.test_posix.PosixTester.test_rtld_constants: pass
  test.test_posix.PosixTester.test_sched_getaffinity: pass
  test.test_posix.PosixTester.test_sched_param: pass
  test.test_posix.PosixTester.test_sched_priority: pass
  test.test_posix.PosixTester.test_sched_rr_get_interval: pass
  test.test_posix.PosixTester.test_sched_setaffinity: pass
  test.test_posix.PosixTester.test_sched_yield: pass
  test.test_posix.PosixTester.test_setresgid: pass
  test.test_posix.PosixTester.test_setresgid_exception: pass
  test.test_posix.PosixTester.test_setresuid: pass
  test.test_posix.PosixTester.test_setresuid_exception: pass
  test.test_posix.PosixTester.test_stat: pass
  test.test_posix.PosixTester.test_statvfs: pass
  test.test_posix.PosixTester.test_strerror: pass
  test.test_posix.PosixTester.test_sysconf: pass
  test.test_posix.PosixTester.test_truncate: pass
  test.test_posix.PosixTester.test_umask: pass
  test.test_posix.PosixTester.test_utime: pass
  test.test_posix.PosixTester.test_utime_nofollow_symlinks: pass
  test.test_posix.PosixTester.test_utime_with_fd: pass
  test.test_posix.PosixTester.test_waitid: pass
  test.test_posix.PosixTester.test_writev: pass
  test.test_posix.PosixTester.test_writev_overflow_32bits: skipped by its suite
  test.test_posix.TestPosixDirFd.test_access_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_chmod_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_chown_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_link_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_mkdir_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_mkfifo_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_mknod_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_open_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_readlink_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_rename_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_stat_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_symlink_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_unlink_dir_fd: pass
  test.test_posix.TestPosixDirFd.test_utime_dir_fd: pass
  test.test_posix.TestPosixSpawn.test_bad_file_actions: pass
  test.test_posix.TestPosixSpawn.test_close_file: pass
  test.test_posix.TestPosixSpawn.test_dup2: pass
  test.test_posix.TestPosixSpawn.test_empty_file_actions: pass
  test.test_posix.TestPosixSpawn.test_multiple_file_actions: pass
  test.test_posix.TestPosixSpawn.test_no_such_executable: pass
  test.test_posix.TestPosixSpawn.test_none_file_actions: pass
  test.test_posix.TestPosixSpawn.test_open_file: pass
  test.test_posix.TestPosixSpawn.test_resetids: pass
  test.test_posix.TestPosixSpawn.test_resetids_explicit_default: pass
  test.test_posix.TestPosixSpawn.test_returns_pid: pass
  test.test_posix.TestPosixSpawn.test_setpgroup: pass
  test.test_posix.TestPosixSpawn.test_setpgroup_wrong_type: pass
  test.test_posix.TestPosixSpawn.test_setscheduler_only_param: pass
  test.test_posix.TestPosixSpawn.test_setscheduler_with_policy: pass
  test.test_posix.TestPosixSpawn.test_setsid: pass
  test.test_posix.TestPosixSpawn.test_setsigdef: pass
  test.test_posix.TestPosixSpawn.test_setsigdef_wrong_type: pass
  test.test_posix.TestPosixSpawn.test_setsigmask: pass
  test.test_posix.TestPosixSpawn.test_setsigmask_wrong_type: pass
  test.test_posix.TestPosixSpawn.test_specify_environment: pass
  test.test_posix.TestPosixSpawnP.test_bad_file_actions: pass
  test.test_posix.TestPosixSpawnP.test_close_file: pass
  test.test_posix.TestPosixSpawnP.test_dup2: pass
  test.test_posix.TestPosixSpawnP.test_empty_file_actions: pass
  test.test_posix.TestPosixSpawnP.test_multiple_file_actions: pass
  test.test_posix.TestPosixSpawnP.test_no_such_executable: pass
  test.test_posix.TestPosixSpawnP.test_none_file_actions: pass
  test.test_posix.TestPosixSpawnP.test_open_file: pass
  test.test_posix.TestPosixSpawnP.test_posix_spawnp: pass
  test.test_posix.TestPosixSpawnP.test_resetids: pass
  test.test_posix.TestPosixSpawnP.test_resetids_explicit_default: pass
  test.test_posix.TestPosixSpawnP.test_returns_pid: pass
  test.test_posix.TestPosixSpawnP.test_setpgroup: pass
  test.test_posix.TestPosixSpawnP.test_setpgroup_wrong_type: pass
  test.test_posix.TestPosixSpawnP.test_setscheduler_only_param: pass
  test.test_posix.TestPosixSpawnP.test_setscheduler_with_policy: pass
  test.test_posix.TestPosixSpawnP.test_setsid: pass
  test.test_posix.TestPosixSpawnP.test_setsigdef: pass
  test.test_posix.TestPosixSpawnP.test_setsigdef_wrong_type: pass
  test.test_posix.TestPosixSpawnP.test_setsigmask: pass
  test.test_posix.TestPosixSpawnP.test_setsigmask_wrong_type: pass
  test.test_posix.TestPosixSpawnP.test_specify_environment: pass
  test.test_posix.TestPosixWeaklinking.test_access: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_chmod: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_chown: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_link: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_listdir_scandir: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_mkdir: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_mkfifo: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_mknod: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_open: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_ptsname_r: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_pwritev: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_readlink: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_rename_replace: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_stat: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_symlink: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_unlink_rmdir: skipped by its suite
  test.test_posix.TestPosixWeaklinking.test_utime: skipped by its suite
  '@ending': exit 0
