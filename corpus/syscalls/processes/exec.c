/* execve and execveat: arguments, environment, scripts and files that cannot be run. */
#include "fixtures/tasks.h"

#include <elf.h>
#include <spawn.h>
#include <sys/auxv.h>
#include <sys/prctl.h>

ROLE(arguments)
{
    for (char **argument = probe_argv; *argument; argument++)
        SAY("<%s>", *argument);
}

ROLE(sizes)
{
    size_t count = 0, bytes = 0;
    for (; probe_argv[count]; count++)
        bytes += strlen(probe_argv[count]);
    SAY("%zu arguments, %zu bytes", count, bytes);
}

ROLE(environment)
{
    for (char **entry = environ + 1; *entry; entry++)
        SAY("<%s>", *entry);
}

ROLE(names)
{
    char name[16];
    must(prctl(PR_GET_NAME, name));
    SAY("comm %s, execfn %s, ", name, (char *)getauxval(AT_EXECFN));
    SAY("exe %s", strrchr(link_target(SELF), '/'));
}

static void run(const char *path) { exec(path, STRINGS("zero", "one"), AS_ROLE("arguments")); }

SCENARIO(argument_lists)
{
    OUTPUT("execve.made_up_argv0", exec(SELF, STRINGS("-made-up", "tail"), AS_ROLE("arguments")));
    OUTPUT("execve.empty_strings", exec(SELF, STRINGS("", "", "x"), AS_ROLE("arguments")));
    OUTPUT("execve.option_like_arguments",
           exec(SELF, STRINGS("--help", "-v", "--"), AS_ROLE("arguments")));
    OUTPUT("execve.any_bytes", exec(SELF, STRINGS("a b", "\n\xff'\""), AS_ROLE("arguments")));
    OUTPUT("execve.empty_environment_entry",
           exec(SELF, STRINGS("p"), STRINGS("PROBE_ROLE=environment", "", "NO_EQUALS", "=x")));
    OUTPUT("execve.environment_order",
           exec(SELF, STRINGS("p"), STRINGS("PROBE_ROLE=environment", "B=1", "A=2", "B=3")));
    OUTPUT("execve.loader_variables_untouched",
           exec(SELF, STRINGS("p"),
                STRINGS("PROBE_ROLE=environment", "LD_PRELOAD=absent.so", "LD_DEBUG=help")));
    OUTPUT("execve.argv_unmapped", exec(SELF, UNMAPPED, AS_ROLE("sizes")));
    OUTPUT("execve.argument_unmapped", exec(SELF, STRINGS("p", UNMAPPED), AS_ROLE("sizes")));
    OUTPUT("execve.envp_unmapped", exec(SELF, STRINGS("p"), UNMAPPED));
    OUTPUT("execve.longest_argument",
           exec(SELF, STRINGS(repeated('a', 32 * PAGE - 1)), AS_ROLE("sizes")));
    OUTPUT("execve.argument_too_long",
           exec(SELF, STRINGS(repeated('a', 32 * PAGE)), AS_ROLE("sizes")));
    static char *many[2001];
    char *text = repeated('a', 4000);
    for (size_t i = 0; i < COUNT(many) - 1; i++)
        many[i] = text;
    OUTPUT("execve.list_too_long", exec(SELF, many, AS_ROLE("sizes")));
    text[10] = 0;
    OUTPUT("execve.many_arguments", exec(SELF, many, AS_ROLE("sizes")));
}

SCENARIO(program_names)
{
    copy_program("a-program-with-a-long-name");
    must(symlink("a-program-with-a-long-name", "link"));
    make_file("script", "#!link\n", 0755);
    OUTPUT("execve.names", exec("./a-program-with-a-long-name", STRINGS("p"), AS_ROLE("names")));
    OUTPUT("execve.names_through_link", exec("link", STRINGS("p"), AS_ROLE("names")));
    OUTPUT("execve.names_of_script", exec("./script", STRINGS("p"), AS_ROLE("names")));
}

SCENARIO(scripts)
{
    static const char *const scripts[][2] = {
        {"plain", "#!program\n"},
        {"one_argument", "#!program -x\nignored\n"},
        {"spaces", "#! \tprogram  two  words \t\n"},
        {"no_newline", "#!program arg"},
        {"carriage_return", "#!program\r\n"},
        {"no_interpreter", "#!  \n"},
        {"missing_interpreter", "#!absent\n"},
        {"folder_interpreter", "#!.\n"},
        {"nested", "#!plain outer\n"},
        {"own_interpreter", "#!own_interpreter\n"},
        {"no_magic", "echo text\n"},
        {"empty", ""},
        {"text_interpreter", "#!no_magic\n"},
    };
    copy_program("program");
    FOR_EACH(script, scripts) {
        make_file((*script)[0], (*script)[1], 0755);
        OUTPUT(format("execve.script_%s", (*script)[0]), run((*script)[0]));
    }
    make_file("long", format("#!program %s\n", repeated('a', 400)), 0755);
    OUTPUT("execve.script_long_line_is_cut", exec("long", STRINGS("p"), AS_ROLE("sizes")));
    make_file("long", format("#!%s\n", repeated('a', 400)), 0755);
    OUTPUT("execve.script_long_interpreter", run("long"));
    make_file("1", "#!program\n", 0755);
    for (int depth = 2; depth <= 6; depth++)
        make_file(format("%d", depth), format("#!%d\n", depth - 1), 0755);
    OUTPUT("execve.script_depth_5", run("5"));
    OUTPUT("execve.script_depth_6", run("6"));
    must(chmod("program", 0644));
    OUTPUT("execve.script_interpreter_not_executable", run("plain"));
}

/* Runs a copy of this program in which one field of the ELF header is replaced. */
static void run_damaged(size_t offset, uint16_t value)
{
    copy_program("damaged");
    int fd = opened("damaged", O_WRONLY);
    must(pwrite(fd, &value, sizeof value, offset));
    close(fd);
    run("damaged");
}

SCENARIO(unfit_files)
{
    copy_program("program");
    must(mkfifo("fifo", 0755));
    OUTPUT("execve.fifo", run("fifo"));
    OUTPUT("execve.device", run("/dev/null"));
    OUTPUT("execve.not_executable", chmod("program", 0655), run("program"));
    OUTPUT("execve.open_for_writing", chmod("program", 0755), opened("program", O_WRONLY),
           run("program"));
    OUTPUT("execve.elf_bad_magic", run_damaged(EI_MAG2, 0));
    OUTPUT("execve.elf_relocatable", run_damaged(offsetof(Elf64_Ehdr, e_type), ET_REL));
    OUTPUT("execve.elf_no_machine", run_damaged(offsetof(Elf64_Ehdr, e_machine), EM_NONE));
    OUTPUT("execve.elf_no_segments", run_damaged(offsetof(Elf64_Ehdr, e_phnum), 0));
    OUTPUT("execve.elf_bad_segment_size", run_damaged(offsetof(Elf64_Ehdr, e_phentsize), 1));
    OUTPUT("execve.elf_bad_sections_ignored", run_damaged(offsetof(Elf64_Ehdr, e_shentsize), 1));
    OUTPUT("execve.elf_header_only", truncate("program", sizeof(Elf64_Ehdr)), run("program"));
    OK("openat.running_program_for_writing", ({
           copy_program("busy");
           struct channel started = pipe_with("", 0);
           CHILD(dup2(started.writer, STDOUT_FILENO),
                 exec("busy", STRINGS("p"), AS_ROLE("lingers")));
           read_text(started.reader);
           open("busy", O_WRONLY);
       }));
}

ROLE(lingers)
{
    SAY("started");
    idle();
}

static void run_at(int folder, const char *path, int flags)
{
    sys(execveat, folder, path, STRINGS("zero"), AS_ROLE("arguments"), flags);
    SAY("%s", errno_name(errno));
}

SCENARIO(by_descriptor)
{
    int folder = must(dup2(new_folder("folder"), 50)),
        memory = must(memfd_create("program", MFD_CLOEXEC));
    copy_program("folder/program");
    copy_program(fd_path(memory));
    make_file("folder/script", "#!folder/program\n", 0755);
    must(symlink("program", "folder/link"));
    OUTPUT("execveat.relative", run_at(folder, "program", 0));
    OUTPUT("execveat.absolute", run_at(CLOSED_FD, SELF, 0));
    OUTPUT("execveat.closed", run_at(CLOSED_FD, "program", 0));
    OUTPUT("execveat.empty_path",
           run_at(opened("folder/program", O_PATH | O_CLOEXEC), "", AT_EMPTY_PATH));
    OUTPUT("execveat.empty_path_without_flag", run_at(opened("folder/program", O_PATH), "", 0));
    OUTPUT("execveat.empty_path_folder", run_at(folder, "", AT_EMPTY_PATH));
    OUTPUT("execveat.memfd", run_at(memory, "", AT_EMPTY_PATH));
    OUTPUT("execveat.nofollow", run_at(folder, "link", AT_SYMLINK_NOFOLLOW));
    OUTPUT("execveat.unknown_flag", run_at(folder, "program", UNKNOWN_FLAG));
    OUTPUT("execveat.script_relative", run_at(folder, "script", 0));
    OUTPUT("execveat.script_empty_path",
           run_at(dup2(opened("folder/script", O_RDONLY), 51), "", AT_EMPTY_PATH));
    OUTPUT("execveat.script_cloexec",
           run_at(opened("folder/script", O_CLOEXEC), "", AT_EMPTY_PATH));
    int unlinked = opened("folder/program", O_RDONLY);
    must(unlink("folder/program"));
    OUTPUT("execveat.unlinked", run_at(unlinked, "", AT_EMPTY_PATH));
}

SCENARIO(spawning)
{
    pid_t child;
    posix_spawn_file_actions_t actions;
    make_file("text", "text", 0755);
    ERROR("clone.spawn_missing", posix_spawn(&child, "./absent", NULL, NULL, STRINGS("p"), NULL));
    ERROR("clone.spawn_text", posix_spawn(&child, "./text", NULL, NULL, STRINGS("p"), NULL));
    CHECK("clone.failed_spawn_leaves_no_child", wait(NULL));
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "output", O_WRONLY | O_CREAT, 0600);
    ERROR("clone.spawn",
          posix_spawn(&child, SELF, &actions, NULL, STRINGS("spawned"), AS_ROLE("arguments")));
    TEXT("clone.spawn_ending", ending_of(child));
    TEXT("clone.spawn_output", contents("output"));
    posix_spawn_file_actions_addchdir_np(&actions, "absent");
    ERROR("clone.spawn_failed_action",
          posix_spawn(&child, SELF, &actions, NULL, STRINGS("p"), AS_ROLE("sizes")));
}
