//! Writes a case as a C program that needs only a C library.

use super::{
    case::{Case, Value},
    descriptions::{Descriptions, Template},
};

pub const MOST_LINES: usize = 40;

const ALWAYS_INCLUDED: [&str; 5] = [
    "#include <errno.h>",
    "#include <stdio.h>",
    "#include <string.h>",
    "#include <sys/syscall.h>",
    "#include <unistd.h>",
];

/// The name of the one check that the probe of `case` prints, which observes its last step.
pub fn check_name(descriptions: &Descriptions, case: &Case) -> String {
    format!("{}.explored", descriptions.calls[case.last().call].name)
}

pub fn source(descriptions: &Descriptions, case: &Case) -> String {
    let body = Writer { descriptions, case }.body().join("\n    ");
    let (mut includes, others): (Vec<&str>, Vec<&str>) =
        descriptions.declarations_for(&body).partition(|line| line.starts_with("#include"));
    includes.extend(ALWAYS_INCLUDED);
    includes.sort_unstable();
    let head =
        format!("/* Found by `harness explore`. */\n#define _GNU_SOURCE\n{}", includes.join("\n"));
    let mut parts = vec![head, others.join("\n"), format!("int main(void)\n{{\n    {body}\n}}\n")];
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

struct Writer<'a> {
    descriptions: &'a Descriptions,
    case: &'a Case,
}

impl Writer<'_> {
    fn body(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            (0..self.case.steps.len() - 1).map(|step| self.set_up(step)).collect();
        let last = self.case.last();
        let call = &self.descriptions.calls[last.call];
        if call.shows.is_some() && lines.iter().any(|line| line.contains(" out")) {
            lines.push("memset(out, 0, sizeof out);".to_owned());
        }
        let name = check_name(self.descriptions, self.case);
        let success = match (&call.shows, call.varies) {
            (_, true) => format!("puts(\"{name}=ok\");"),
            (None, _) => format!("printf(\"{name}=%ld\\n\", result);"),
            (Some(shown), _) => {
                format!("printf(\"{name}=%ld, %#lx\\n\", result, (long)({shown}));")
            }
        };
        lines.extend([
            format!("long result = {};", self.expression(&call.code, &last.holes)),
            "if (result == -1)".to_owned(),
            format!("    printf(\"{name}=%s\\n\", strerror(errno));"),
            "else".to_owned(),
            format!("    {success}"),
        ]);
        lines
    }

    fn set_up(&self, index: usize) -> String {
        let step = &self.case.steps[index];
        let call = &self.descriptions.calls[step.call];
        let code = self.expression(&call.code, &step.holes);
        match (self.case.uses(index), &call.keeps) {
            (true, None) => format!("long {} = {code};", self.variable(index)),
            (true, Some(kept)) => format!("long {} = {code} ?: {kept};", self.variable(index)),
            (false, _) if code.starts_with("syscall(") => format!("{code};"),
            (false, _) => format!("(void){code};"),
        }
    }

    fn variable(&self, step: usize) -> String {
        let resource = &self.descriptions.calls[self.case.steps[step].call].makes;
        format!("{}_{}", resource.as_deref().unwrap_or_default(), step + 1)
    }

    fn expression(&self, template: &Template, holes: &[Value]) -> String {
        template.fill(|position| match &holes[position] {
            Value::Chosen(choice, inner) => {
                self.expression(&self.descriptions.values[*choice], inner)
            }
            Value::Made(step) => self.variable(*step),
        })
    }
}
