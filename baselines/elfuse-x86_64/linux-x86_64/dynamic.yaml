# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  glibc/dlopen:
    milliseconds: 363
    checks:
    - '@files'
    - alternation
    - close
    - constructor.runs
    - lazy_binding
    - local.is_visible
    - noload.before
    - open.folder
    - open.missing
    - open.text
    - open.twice_is_same
    - symbol.missing
  glibc/libc:
    milliseconds: 1232
    checks:
    - cancel.cleaned_up
    - cancel.result
    - getpwuid
    - maths
    - popen.machine
    - popen.status
    - spawn.missing
    - strings
    - system
  glibc/loader:
    milliseconds: 825
    checks:
    - base.is_not_the_program
    - base.is_the_loader
    - clock_gettime
    - clock_gettime.agrees_with_the_call
    - clock_gettime.unknown_clock
    - dladdr.base_is_elf
    - dladdr.symbol
    - entry.is_start
    - exec.self
    - exec.through_the_loader
    - execfn
    - headers.address
    - headers.count
    - objects
    - vdso.is_elf
    - write.library_code
    - write.relocated_constant
  glibc/tls-global-dynamic:
    milliseconds: 328
    checks:
    - '@files'
    - child.inherits
    - library.open
    - library.was_preloaded
    - main.afterwards
    - main.dlsym
    - main.handler
    - main.library.first
    - main.library.misalignment
    - main.library.second
    - main.program.initial
    - main.program.zeroed
    - newer_thread.handler
    - newer_thread.library.first
    - newer_thread.library.misalignment
    - newer_thread.library.second
    - newer_thread.program.initial
    - newer_thread.program.zeroed
    - older_thread.handler
    - older_thread.library.first
    - older_thread.library.misalignment
    - older_thread.library.second
    - older_thread.program.initial
    - older_thread.program.zeroed
  glibc/tls-initial-exec:
    milliseconds: 481
    checks:
    - '@files'
    - child.inherits
    - library.open
    - library.was_preloaded
    - main.afterwards
    - main.dlsym
    - main.handler
    - main.library.first
    - main.library.misalignment
    - main.library.second
    - main.program.initial
    - main.program.zeroed
    - newer_thread.handler
    - newer_thread.library.first
    - newer_thread.library.misalignment
    - newer_thread.library.second
    - newer_thread.program.initial
    - newer_thread.program.zeroed
    - older_thread.handler
    - older_thread.library.first
    - older_thread.library.misalignment
    - older_thread.library.second
    - older_thread.program.initial
    - older_thread.program.zeroed
  glibc/tls-local-dynamic:
    milliseconds: 312
    checks:
    - '@files'
    - child.inherits
    - library.open
    - library.was_preloaded
    - main.afterwards
    - main.dlsym
    - main.handler
    - main.library.first
    - main.library.misalignment
    - main.library.second
    - main.program.initial
    - main.program.zeroed
    - newer_thread.handler
    - newer_thread.library.first
    - newer_thread.library.misalignment
    - newer_thread.library.second
    - newer_thread.program.initial
    - newer_thread.program.zeroed
    - older_thread.handler
    - older_thread.library.first
    - older_thread.library.misalignment
    - older_thread.library.second
    - older_thread.program.initial
    - older_thread.program.zeroed
  musl/dlopen:
    milliseconds: 216
    checks:
    - '@files'
    - alternation
    - close
    - constructor.runs
    - lazy_binding
    - local.is_visible
    - noload.before
    - open.folder
    - open.missing
    - open.text
    - open.twice_is_same
    - symbol.missing
  musl/libc:
    milliseconds: 1290
    checks:
    - cancel.cleaned_up
    - cancel.result
    - getpwuid
    - maths
    - popen.machine
    - popen.status
    - spawn.missing
    - strings
    - system
  musl/loader:
    milliseconds: 716
    checks:
    - base.is_not_the_program
    - base.is_the_loader
    - clock_gettime
    - clock_gettime.agrees_with_the_call
    - clock_gettime.unknown_clock
    - dladdr.base_is_elf
    - dladdr.symbol
    - entry.is_start
    - exec.self
    - exec.through_the_loader
    - execfn
    - headers.address
    - headers.count
    - objects
    - vdso.is_elf
    - write.library_code
    - write.relocated_constant
  musl/tls-global-dynamic:
    milliseconds: 259
    checks:
    - '@files'
    - child.inherits
    - library.open
    - library.was_preloaded
    - main.afterwards
    - main.dlsym
    - main.handler
    - main.library.first
    - main.library.misalignment
    - main.library.second
    - main.program.initial
    - main.program.zeroed
    - newer_thread.handler
    - newer_thread.library.first
    - newer_thread.library.misalignment
    - newer_thread.library.second
    - newer_thread.program.initial
    - newer_thread.program.zeroed
    - older_thread.handler
    - older_thread.library.first
    - older_thread.library.misalignment
    - older_thread.library.second
    - older_thread.program.initial
    - older_thread.program.zeroed
  musl/tls-initial-exec:
    milliseconds: 412
    checks:
    - '@files'
    - child.inherits
    - library.open
    - library.was_preloaded
    - main.afterwards
    - main.dlsym
    - main.handler
    - main.library.first
    - main.library.misalignment
    - main.library.second
    - main.program.initial
    - main.program.zeroed
    - newer_thread.handler
    - newer_thread.library.first
    - newer_thread.library.misalignment
    - newer_thread.library.second
    - newer_thread.program.initial
    - newer_thread.program.zeroed
    - older_thread.handler
    - older_thread.library.first
    - older_thread.library.misalignment
    - older_thread.library.second
    - older_thread.program.initial
    - older_thread.program.zeroed
  musl/tls-local-dynamic:
    milliseconds: 311
    checks:
    - '@files'
    - child.inherits
    - library.open
    - library.was_preloaded
    - main.afterwards
    - main.dlsym
    - main.handler
    - main.library.first
    - main.library.misalignment
    - main.library.second
    - main.program.initial
    - main.program.zeroed
    - newer_thread.handler
    - newer_thread.library.first
    - newer_thread.library.misalignment
    - newer_thread.library.second
    - newer_thread.program.initial
    - newer_thread.program.zeroed
    - older_thread.handler
    - older_thread.library.first
    - older_thread.library.misalignment
    - older_thread.library.second
    - older_thread.program.initial
    - older_thread.program.zeroed
