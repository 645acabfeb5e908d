/* Pseudo-terminals: settings, line editing and job control. */
#include "fixtures/signals.h"
#include "fixtures/tasks.h"

#include <termios.h>

/* The kernel's struct termios is shorter than libc's. */
enum { KERNEL_TERMIOS_SIZE = 36 };

static int master, slave;
static struct termios settings;

static void open_terminal(void)
{
    master = opened("/dev/ptmx", O_RDWR | O_NOCTTY);
    must(sys(ioctl, master, TIOCSPTLCK, INT(0)));
    slave = opened(format("/dev/pts/%ld", must(int_ioctl(master, TIOCGPTN))), O_RDWR | O_NOCTTY);
    must(sys(ioctl, slave, TCGETS, &settings));
}

static void apply_settings(void) { must(sys(ioctl, slave, TCSETS, &settings)); }

/* A terminal passes data on in the background, so a read must wait for all that it expects. */
static const char *read_through(int fd, char last)
{
    long length = 0;
    while (read(fd, scratch + length, 1) == 1 && scratch[length++] != last)
        continue;
    return received(length);
}

SCENARIO(opening)
{
    master = opened("/dev/ptmx", O_RDWR | O_NOCTTY);
    CHECK("ioctl.pty_starts_locked", int_ioctl(master, TIOCGPTLCK));
    OK("ioctl.peer_while_locked", sys(ioctl, master, TIOCGPTPEER, O_RDWR | O_NOCTTY));
    CHECK("ioctl.pty_number_unmapped", sys(ioctl, master, TIOCGPTN, UNMAPPED));
    must(sys(ioctl, master, TIOCSPTLCK, INT(0)));
    slave = sys(ioctl, master, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC);
    CHECK("ioctl.peer_cloexec", closes_on_exec(slave));
    CHECK("ioctl.pty_number_of_slave", int_ioctl(slave, TIOCGPTN));
    CHECK("lseek.terminal", position(slave));
    TEXT("ppoll.idle_terminal", readiness(slave));
    CHECK("ioctl.exclusive", sys(ioctl, slave, TIOCEXCL) ?: int_ioctl(slave, TIOCGEXCL));
    OK("openat.exclusive_terminal", open(link_target(fd_path(slave)), O_RDWR | O_NOCTTY));
    close(slave);
    TEXT("ppoll.slave_closed", readiness(master));
    CHECK("read.slave_closed", read(master, scratch, 1));
    open_terminal();
    close(master);
    CHECK("read.master_closed", read(slave, scratch, 1));
    CHECK("write.master_closed", write(slave, "x", 1));
    CHECK("ioctl.master_closed", sys(ioctl, slave, TCGETS, scratch));
}

SCENARIO(terminal_settings)
{
    struct winsize size = {24, 80, 1, 2};
    open_terminal();
    SHOW("ioctl.default_modes", "%#o %#o %#o %#o", settings.c_iflag, settings.c_oflag,
         settings.c_cflag, settings.c_lflag);
    TEXT("ioctl.default_characters",
         (memcpy(scratch, settings.c_cc, VEOL2 + 1), received(VEOL2 + 1)));
    CHECK("ioctl.tcgets_exact_room", sys(ioctl, slave, TCGETS, cut_short(KERNEL_TERMIOS_SIZE)));
    CHECK("ioctl.tcgets_cut_short", sys(ioctl, slave, TCGETS, cut_short(KERNEL_TERMIOS_SIZE - 1)));
    CHECK("ioctl.tcsets_unmapped", sys(ioctl, slave, TCSETS, UNMAPPED));
    settings.c_lflag = EXTPROC | ECHOPRT;
    settings.c_iflag = IUTF8;
    settings.c_cflag = B115200 | CS7 | PARENB;
    CHECK("ioctl.tcsetsw", sys(ioctl, slave, TCSETSW, &settings));
    must(sys(ioctl, master, TCGETS, &settings));
    SHOW("ioctl.modes_seen_by_master", "%#o %#o %#o", settings.c_iflag, settings.c_cflag,
         settings.c_lflag);
    CHECK("ioctl.set_window_size", sys(ioctl, master, TIOCSWINSZ, &size));
    must(sys(ioctl, slave, TIOCGWINSZ, memset(&size, 0, sizeof size)));
    SHOW("ioctl.window_size", "%d %d %d %d", size.ws_row, size.ws_col, size.ws_xpixel,
         size.ws_ypixel);
    CHECK("ioctl.line_discipline", int_ioctl(slave, TIOCGETD));
    CHECK("ioctl.output_queue", int_ioctl(slave, TIOCOUTQ));
    CHECK("ioctl.modem_lines", int_ioctl(slave, TIOCMGET));
    CHECK("ioctl.drain", sys(ioctl, slave, TCSBRK, 1));
    CHECK("ioctl.flush_unknown_queue", sys(ioctl, slave, TCFLSH, 9));
    CHECK("ioctl.flow_unknown_action", sys(ioctl, slave, TCXONC, 9));
    must(sys(ioctl, slave, TCXONC, TCOOFF));
    must(fcntl(slave, F_SETFL, O_NONBLOCK));
    CHECK("write.output_stopped", write(slave, "x", 1));
}

SCENARIO(line_editing)
{
    open_terminal();
    put(slave, "out\n");
    TEXT("write.terminal_adds_return", read_through(master, '\n'));
    put(master, "ab\177c\r");
    TEXT("read.terminal_erase", read_text(slave));
    TEXT("read.terminal_echo", read_through(master, '\n'));
    put(master, "gone\025one two\027\nnext\n");
    TEXT("read.terminal_one_line_at_a_time", read_text(slave));
    CHECK("ioctl.fionread_terminal", (await(slave, POLLIN), int_ioctl(slave, FIONREAD)));
    CHECK("ioctl.flush_input", sys(ioctl, slave, TCFLSH, TCIFLUSH) ?: int_ioctl(slave, FIONREAD));
    put(master, "partial\004\004");
    TEXT("read.terminal_end_of_line_by_eof", read_text(slave));
    CHECK("read.terminal_eof", read(slave, scratch, 9));
    cfmakeraw(&settings);
    settings.c_cc[VMIN] = 0;
    apply_settings();
    CHECK("read.raw_terminal_polls", read(slave, scratch, 9));
    settings.c_cc[VMIN] = 4;
    apply_settings();
    put(master, "\r\003\177z");
    TEXT("read.raw_terminal", read_text(slave));
}

static const char *in_background(bool ignoring, void (*act)(void))
{
    int status;
    pid_t child = CHILD({
        setpgid(0, 0);
        signal(SIGTTIN, ignoring ? SIG_IGN : SIG_DFL);
        signal(SIGTTOU, ignoring ? SIG_IGN : SIG_DFL);
        errno = 0;
        act();
        _exit(errno);
    });
    must(waitpid(child, &status, WUNTRACED));
    kill(child, SIGKILL);
    return WIFEXITED(status) ? errno_name(WEXITSTATUS(status)) : status_name(status);
}

static void read_terminal(void) { read(slave, scratch, 1); }
static void write_terminal(void) { write(slave, "x", 1); }
static void set_terminal(void) { sys(ioctl, slave, TCSETS, &settings); }

static void lead_session(void)
{
    must(setsid());
    CHECK("ioctl.foreground_without_control", int_ioctl(slave, TIOCGPGRP));
    CHECK("ioctl.take_control", sys(ioctl, slave, TIOCSCTTY, 0));
    FACT("ioctl.foreground_is_leader", int_ioctl(slave, TIOCGPGRP) == getpid());
    FACT("ioctl.session_of_terminal", int_ioctl(slave, TIOCGSID) == getpid());
    OK("openat.controlling_terminal", open("/dev/tty", O_RDWR));
    CHECK("ioctl.foreground_negative", sys(ioctl, slave, TIOCSPGRP, INT(-1)));
    CHECK("ioctl.foreground_of_other_session", sys(ioctl, slave, TIOCSPGRP, INT(getppid())));
    TEXT("read.background", in_background(false, read_terminal));
    TEXT("read.background_ignoring", in_background(true, read_terminal));
    TEXT("write.background", in_background(false, write_terminal));
    TEXT("ioctl.background", in_background(false, set_terminal));
    settings.c_lflag |= TOSTOP;
    apply_settings();
    TEXT("write.background_tostop", in_background(false, write_terminal));
    TEXT("write.background_tostop_ignoring", in_background(true, write_terminal));
    block(~0ULL);
    TEXT("write.interrupt_character", (put(master, "\003"), describe(take(BIT(SIGINT)))));
    TEXT("write.quit_character", (put(master, "\034"), describe(take(BIT(SIGQUIT)))));
    TEXT("write.suspend_character", (put(master, "\032"), describe(take(BIT(SIGTSTP)))));
    TEXT("ioctl.resize_signal", (ioctl(master, TIOCSWINSZ, &(struct winsize){.ws_row = 9}),
                                 describe(take(BIT(SIGWINCH)))));
    TEXT("close.master_hangs_up", (close(master), describe(take(BIT(SIGHUP)))));
    OK("openat.controlling_terminal_gone", open("/dev/tty", O_RDWR));
}

SCENARIO(job_control)
{
    ending_of(CHILD(open_terminal(), lead_session()));
    open_terminal();
    CHECK("ioctl.take_control_without_session", sys(ioctl, slave, TIOCSCTTY, 0));
    const char *path = strdup(link_target(fd_path(slave)));
    ENDING("openat.leader_gains_terminal", setsid(), opened(path, O_RDWR),
           _exit(open("/dev/tty", O_RDWR) >= 0));
    ENDING("ioctl.giving_up_control_hangs_up", setsid(), ioctl(slave, TIOCSCTTY, 0),
           ioctl(slave, TIOCNOTTY));
}
