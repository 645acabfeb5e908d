# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 64c13476ad54934509546cd6
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 4353
seal: 6f172e9e25b65201742a22eb
values:
  execve.made_up_argv0: <-made-up><tail>
  execve.empty_strings: <><><x>
  execve.option_like_arguments: <--help><-v><-->
  execve.any_bytes: <a b><\\n\\xff'">
  execve.empty_environment_entry: <><NO_EQUALS><=x>
  execve.environment_order: <B=1><A=2><B=3>
  execve.loader_variables_untouched: <LD_PRELOAD=absent.so><LD_DEBUG=help>
  execve.argv_unmapped: EFAULT
  execve.argument_unmapped: EFAULT
  execve.envp_unmapped: EFAULT
  execve.longest_argument: 1 arguments, 131071 bytes
  execve.argument_too_long: E2BIG
  execve.list_too_long: E2BIG
  execve.many_arguments: 2000 arguments, 20000 bytes
  execve.names: comm a-program-with-, execfn ./a-program-with-a-long-name, exe /a-program-with-a-long-name
  execve.names_through_link: comm link, execfn link, exe /a-program-with-a-long-name
  execve.names_of_script: comm script, execfn ./script, exe /a-program-with-a-long-name
  execve.script_plain: <program><plain><one>
  execve.script_one_argument: <program><-x><one_argument><one>
  execve.script_spaces: <program><two  words><spaces><one>
  execve.script_no_newline: <program><arg><no_newline><one>
  execve.script_carriage_return: ENOENT
  execve.script_no_interpreter: ENOEXEC
  execve.script_missing_interpreter: ENOENT
  execve.script_folder_interpreter: EACCES
  execve.script_nested: <program><plain><outer><nested><one>
  execve.script_own_interpreter: ELOOP
  execve.script_no_magic: ENOEXEC
  execve.script_empty: ENOEXEC
  execve.script_text_interpreter: ENOEXEC
  execve.script_long_line_is_cut: 3 arguments, 256 bytes
  execve.script_long_interpreter: ENOEXEC
  execve.script_depth_5: <program><1><2><3><4><5><one>
  execve.script_depth_6: ELOOP
  execve.script_interpreter_not_executable: EACCES
  execve.fifo: EACCES
  execve.device: EACCES
  execve.not_executable: EACCES
  execve.open_for_writing: ETXTBSY
  execve.elf_bad_magic: ENOEXEC
  execve.elf_relocatable: ENOEXEC
  execve.elf_no_machine: ENOEXEC
  execve.elf_no_segments: ENOEXEC
  execve.elf_bad_segment_size: ENOEXEC
  execve.elf_bad_sections_ignored: <zero><one>
  execve.elf_header_only: ENOEXEC
  openat.running_program_for_writing: ETXTBSY
  execveat.relative: <zero>
  execveat.absolute: <zero>
  execveat.closed: EBADF
  execveat.empty_path: <zero>
  execveat.empty_path_without_flag: ENOENT
  execveat.empty_path_folder: EACCES
  execveat.memfd: <zero>
  execveat.nofollow: ELOOP
  execveat.unknown_flag: EINVAL
  execveat.script_relative: <folder/program></dev/fd/50/script>
  execveat.script_empty_path: <folder/program></dev/fd/51>
  execveat.script_cloexec: ENOENT
  execveat.unlinked: <zero>
  clone.spawn_missing: ENOENT
  clone.spawn_text: ENOEXEC
  clone.failed_spawn_leaves_no_child: ECHILD
  clone.spawn: '0'
  clone.spawn_ending: exit 0
  clone.spawn_output: <spawned>
  clone.spawn_failed_action: ENOENT
  '@ending': exit 0
