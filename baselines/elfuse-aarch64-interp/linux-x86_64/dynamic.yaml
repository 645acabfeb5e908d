# What must keep running. Written by `harness record baseline`.
version: 1
measured-on: linux-x86_64
tests:
  glibc/dlopen:
    milliseconds: 49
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
    milliseconds: 87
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
    milliseconds: 48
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
    milliseconds: 37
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
    milliseconds: 29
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
    milliseconds: 40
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
    milliseconds: 14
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
    milliseconds: 78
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
    milliseconds: 51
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
    milliseconds: 24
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
    milliseconds: 29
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
    milliseconds: 27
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
