//! Where each node of a YAML text lies, for messages and for edits that keep the comments.

use std::ops::Range;

use saphyr_parser::{Event, Parser};

#[derive(Debug, Default)]
pub struct Outline {
    /// In bytes. A block collection ends with its last value, before any comment.
    pub span: Range<usize>,
    /// A sequence's items, or a mapping's keys and values in turn.
    pub children: Vec<Outline>,
    /// Written in brackets or braces.
    pub is_flow: bool,
    scalar: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl Outline {
    /// `text` must be valid YAML; the outline stops at the first error.
    pub fn of(text: &str) -> Self {
        // The parser counts characters.
        let starts: Vec<usize> = text.char_indices().map(|(start, _)| start).collect();
        let byte = |index: usize| starts.get(index).copied().unwrap_or(text.len());
        let mut open: Vec<Self> = Vec::new();
        for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
            let span = byte(span.start.index())..byte(span.end.index());
            let node = match event {
                Event::Scalar(value, ..) => {
                    let span = span.start..span.start + text[span].trim_end().len();
                    Self { span, scalar: Some(value.into_owned()), ..Self::default() }
                }
                Event::Alias(_) => Self { span, ..Self::default() },
                Event::SequenceStart(..) | Event::MappingStart(..) => {
                    let is_flow = text[span.clone()].starts_with(['[', '{']);
                    open.push(Self { span, is_flow, ..Self::default() });
                    continue;
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    let Some(mut node) = open.pop() else { break };
                    let last = node.children.last().map_or(span.start, |child| child.span.end);
                    node.span.end = if node.is_flow { span.start + 1 } else { last };
                    node
                }
                _ => continue,
            };
            match open.last_mut() {
                Some(parent) => parent.children.push(node),
                None => return node,
            }
        }
        Self::default()
    }

    pub fn child(&self, step: Step<'_>) -> Option<&Self> {
        match step {
            Step::Index(index) => self.children.get(index),
            Step::Key(key) => self.entry(key).map(|pair| &pair[1]),
        }
    }

    /// The node of a mapping's key itself.
    pub fn key(&self, key: &str) -> Option<&Self> {
        self.entry(key).map(|pair| &pair[0])
    }

    fn entry(&self, key: &str) -> Option<&[Self]> {
        self.children.chunks_exact(2).find(|pair| pair[0].scalar.as_deref() == Some(key))
    }

    /// The node at `path`, or the deepest one on the way to it.
    pub fn nearest(&self, path: &[Step<'_>]) -> &Self {
        let next = path.split_first().and_then(|(&step, rest)| Some((self.child(step)?, rest)));
        next.map_or(self, |(child, rest)| child.nearest(rest))
    }
}
