//! Reads the log of qemu-user's `-strace`.
//!
//! It writes a call when that starts and the result when it ends, and names the task only with the
//! call. So the pieces of several tasks mix, and each result has to be matched to its call:
//!
//! ```text
//! 4 wait4(-1,0x7f590,0,(nil))7 close(9) = -1 errno=9 (Bad file descriptor)
//! 7 exit_group(0)
//!  = 7
//! ```
//!
//! Two processes that write at the same moment mix even their words. Such places are marked.

use std::{
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

use regex::Regex;

use super::{
    calls, errno,
    trace::{Event, Return, TaskId, Trace, split_task},
};

/// What qemu passes around inside itself for a call that must start again.
const RESTART: usize = 512;

/// Where a piece other than the first of its line begins: after the `)` that closes a call.
static NEXT_PIECE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\)( = |[0-9]+ [a-z_0-9]+\(|[0-9]+ Unknown syscall |--- SIG)")
        .expect("the pattern is a constant")
});

/// A piece that no other has broken into.
static WHOLE_PIECE: LazyLock<Regex> = LazyLock::new(|| {
    let result = r" = (-?(0x)?[0-9a-f]*)( errno=[0-9]+)?( \([^()]*(\([^()]*\)[^()]*)*\))?";
    let argument = r#""[^"]*"|\(nil\)|[A-Z]+\([0-9a-fx,]*\)|[^()"]"#;
    let call = format!(r"[0-9]+ (Unknown syscall [0-9]+|[a-z_0-9]+\(({argument})*\))");
    Regex::new(&format!("^({result}|{call}|--- SIG.* ---|)$")).expect("the pattern is a constant")
});

#[derive(Default)]
struct Reader<'a> {
    events: Vec<Event<'a>>,
    /// Tasks that the log names somewhere, and that no call is known to have started.
    unborn: HashSet<TaskId>,
    /// Tasks that the log has named so far.
    started: HashSet<TaskId>,
    /// How many forked children have yet to make a call.
    unseen_forks: usize,
    /// The index of each task's call whose result is not settled.
    waiting: BTreeMap<TaskId, usize>,
    loose: Vec<Loose<'a>>,
    garbled: Vec<usize>,
}

/// A result that no call has claimed.
struct Loose<'a> {
    /// How many events were logged before it.
    after: usize,
    result: Return<'a>,
    /// It may have been swapped with another that was claimed.
    is_doubtful: bool,
}

pub fn read(log: &str) -> Trace<'_> {
    let mut reader = Reader::default();
    let mut tasks = pieces(log).filter_map(|piece| Some(split_task(piece)?.0));
    let first = tasks.next();
    reader.unborn.extend(tasks.filter(|&task| Some(task) != first));
    for piece in pieces(log) {
        if !WHOLE_PIECE.is_match(piece) {
            reader.garbled.push(reader.events.len());
        }
        reader.read_piece(piece);
    }
    let mut last_calls: Vec<usize> = reader.waiting.values().copied().collect();
    last_calls.sort_unstable();
    last_calls.into_iter().rev().for_each(|call| reader.claim_result(call));
    Trace { events: reader.events, garbled: reader.garbled }
}

fn pieces(log: &str) -> impl Iterator<Item = &str> {
    log.lines().flat_map(|line| {
        let mut start = 0;
        let ends = NEXT_PIECE.find_iter(line).map(|found| found.start() + 1).chain([line.len()]);
        ends.map(move |end| &line[std::mem::replace(&mut start, end)..end])
    })
}

impl<'a> Reader<'a> {
    fn read_piece(&mut self, piece: &'a str) -> Option<()> {
        if let Some(result) = piece.strip_prefix(" = ") {
            let (after, result) = (self.events.len(), read_result(result));
            if self.give_id(result).is_none() {
                self.loose.push(Loose { after, result, is_doubtful: false });
            }
        } else if let Some(signal) = piece.strip_prefix("--- ") {
            // A fault names no task. It is taken for the last one that was given a result.
            let last_result = self.loose.last().map_or(self.events.len(), |loose| loose.after);
            let running = self.waiting.iter().filter(|(_, call)| **call < last_result);
            let (&task, _) = running.max_by_key(|(_, call)| **call)?;
            self.add(Event::fault(task, signal)?, false);
        } else {
            let (task, call) = split_task(piece)?;
            if let Some(number) = call.strip_prefix("Unknown syscall ") {
                let (name, result) = (calls::UNNAMED, Return::Error("ENOSYS"));
                self.add(Event { task, name, arguments: number.into(), result }, false);
            } else {
                let (name, arguments) = call.split_once('(')?;
                let arguments = arguments.strip_suffix(')').unwrap_or(arguments).into();
                let returns = !calls::exits(name);
                self.add(Event { task, name, arguments, result: Return::Never }, returns);
            }
        }
        Some(())
    }

    /// A task's next event proves that its call before has returned.
    fn add(&mut self, event: Event<'a>, awaits_result: bool) {
        if let Some(call) = self.waiting.remove(&event.task) {
            self.events[call].result = Return::Unknown;
            self.claim_result(call);
        } else if self.started.insert(event.task) {
            self.drop_result_of_fork();
        }
        if calls::spawns(event.name) && !event.is_about_a_thread() {
            self.unseen_forks += 1;
        }
        if awaits_result {
            self.waiting.insert(event.task, self.events.len());
        }
        self.events.push(event);
    }

    /// A forked child logs a 0 for its parent's call.
    fn drop_result_of_fork(&mut self) {
        let zero = self.loose.iter().rposition(|loose| loose.result == Return::Value(0));
        if let Some(zero) = zero.filter(|_| self.unseen_forks > 0) {
            self.loose.remove(zero);
            self.unseen_forks -= 1;
        }
    }

    /// A task's id is the result of its asking for it, or else of the call that started it.
    fn give_id(&mut self, result: Return<'a>) -> Option<()> {
        let Return::Value(id) = result else { return None };
        let name = |call: &usize| self.events[*call].name;
        let own =
            self.waiting.get(&id).filter(|call| matches!(name(call), "set_tid_address" | "gettid"));
        let call = match own {
            Some(&call) => call,
            None => {
                let spawn = self.waiting.values().filter(|call| calls::spawns(name(call))).min();
                *spawn.filter(|_| self.unborn.remove(&id))?
            }
        };
        self.events[call].result = result;
        self.waiting.remove(&self.events[call].task);
        Some(())
    }

    fn claim_result(&mut self, call: usize) {
        let first = self.loose.partition_point(|loose| loose.after <= call);
        if first < self.loose.len() {
            let claimed = self.loose.remove(first);
            let rivals = &mut self.loose[first..];
            let is_contested = rivals.iter().any(|rival| rival.result != claimed.result);
            rivals.iter_mut().for_each(|rival| rival.is_doubtful |= is_contested);
            let is_sure = !is_contested && !claimed.is_doubtful;
            self.events[call].result = if is_sure { claimed.result } else { Return::Unknown };
        }
    }
}

fn read_result(text: &str) -> Return<'static> {
    let mut words = text.split(' ');
    let number = words.next().unwrap_or_default();
    match words.next().and_then(|word| word.strip_prefix("errno=")?.parse().ok()) {
        Some(RESTART) => Return::Restarted,
        Some(error) => errno::name(error).map_or(Return::Unknown, Return::Error),
        None => Return::of_number(number),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(log: &str) -> Vec<String> {
        read(log)
            .events
            .iter()
            .map(|event| format!("{} {} {}", event.task, event.name, event.result))
            .collect()
    }

    #[test]
    fn results_find_their_calls_across_a_fork() {
        let log = "4 clone(0x11) = 0\n = 7\n\
                   4 wait4(-1,(nil))7 close(9) = -1 errno=9 (Bad file descriptor)\n\
                   7 Unknown syscall 425\n7 exit_group(0)\n = 7\n4 umask(022) = 18\n";
        let expected = [
            "4 clone 7",
            "4 wait4 7",
            "7 close -1 EBADF",
            "7 unknown_syscall -1 ENOSYS",
            "7 exit_group ? (no return)",
            "4 umask 18",
        ];
        assert_eq!(results(log), expected);
    }

    #[test]
    fn mixed_words_are_marked() {
        let whole =
            "4 openat(AT_FDCWD,\"a(\",0) = -1 errno=2 (No such file)\n4 wait4(-1,(nil)) = \n";
        assert_eq!(read(whole).garbled, [0; 0]);
        let mixed = "4 sync() = 0\n7 rt_sigprocmask(SIG_SETMASK,[4 wait4(-1,(nil))],NULL,8) = 0\n";
        assert_eq!(read(mixed).garbled, [1]);
    }

    #[test]
    fn results_that_could_be_swapped_are_left_open() {
        let log = "4 read(3)5 read(6) = 1\n = 2\n5 exit(0)\n4 sync() = 0\n";
        assert_eq!(results(log), ["4 read ?", "5 read ?", "5 exit ? (no return)", "4 sync 0"]);
    }
}
