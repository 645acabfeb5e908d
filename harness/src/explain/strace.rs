//! Reads the log of `strace -f`, and of emulators that write like it.
//!
//! ```text
//! 12 read(3,  <unfinished ...>
//! 13 close(9) = -1 EBADF (Bad file descriptor)
//! 13 --- SIGSEGV {si_signo=SIGSEGV, si_code=SEGV_MAPERR, si_addr=NULL} ---
//! 12 <... read resumed>"ab", 8) = 2
//! ```

use std::{borrow::Cow, collections::BTreeMap};

use super::trace::{Event, Return, TaskId, split_task};

#[derive(Default)]
struct Reader<'a> {
    /// In the order in which they ended, so that a child's deeds come before its parent's wait.
    events: Vec<Event<'a>>,
    unfinished: BTreeMap<TaskId, Event<'a>>,
    /// Each task's last call that a signal broke off.
    interrupted: BTreeMap<TaskId, usize>,
}

pub fn read(log: &str) -> Vec<Event<'_>> {
    let mut reader = Reader::default();
    for line in log.lines() {
        reader.read_line(line);
    }
    let Reader { mut events, unfinished, .. } = reader;
    events.extend(unfinished.into_values());
    // A tracer that starts the program shows that too.
    if events.first().is_some_and(|first| first.name == "execve") {
        events.remove(0);
    }
    events
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Option<()> {
        let (task, line) = split_task(line)?;
        // elfuse names the process, and then the thread.
        let (task, line) = split_task(line).unwrap_or((task, line));
        if let Some(signal) = line.strip_prefix("--- ") {
            self.events.push(Event::fault(task, signal)?);
        } else if let Some(resumed) = line.strip_prefix("<... ") {
            let (rest, result) = split_result(resumed.split_once(" resumed>")?.1)?;
            let mut event = self.unfinished.remove(&task)?;
            event.arguments.to_mut().push_str(rest);
            self.finish(Event { result, ..event });
        } else {
            let (name, rest) = line.split_once('(')?;
            let event = |arguments, result| Event {
                task,
                name,
                arguments: Cow::Borrowed(arguments),
                result,
            };
            if let Some(arguments) = rest.strip_suffix(" <unfinished ...>") {
                self.unfinished.insert(task, event(arguments, Return::Never));
            } else {
                let (arguments, result) = split_result(rest)?;
                self.finish(event(arguments, result));
            }
        }
        Some(())
    }

    /// Only the return from the handler tells whether an interrupted call fails or starts again.
    fn finish(&mut self, event: Event<'a>) {
        if event.result == Return::Restarted {
            self.interrupted.insert(event.task, self.events.len());
        } else if event.name == "rt_sigreturn"
            && let Some(call) = self.interrupted.remove(&event.task)
            && event.result == Return::Error("EINTR")
        {
            self.events[call].result = event.result;
        }
        self.events.push(event);
    }
}

/// Splits `ARGUMENTS) = RESULT`. Strings among the arguments may hold the same marks.
fn split_result(text: &str) -> Option<(&str, Return<'_>)> {
    let (call, result) = text.rsplit_once(" = ")?;
    let mut words = result.split(' ');
    let result = match (words.next()?, words.next()) {
        (_, Some(error)) if error.starts_with("ERESTART") => Return::Restarted,
        ("?", _) => Return::Never,
        ("-1", Some(error)) if error.starts_with('E') => Return::Error(error),
        (number, _) => Return::of_number(number),
    };
    Some((call.trim_end().strip_suffix(')')?, result))
}
