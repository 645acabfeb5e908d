//! SVG badges.

use anyhow::Result;
use serde::Serialize;

use super::{standing::State, templates};

/// In pixels. The text is stretched to fit, so no font has to be measured.
const CHARACTER_WIDTH: usize = 6;
const PADDING: usize = 7;

#[derive(Serialize)]
struct Badge {
    halves: [Half; 2],
    width: usize,
    padding: usize,
}

#[derive(Serialize)]
struct Half {
    text: String,
    colour: &'static str,
    left: usize,
    width: usize,
}

pub fn render(label: &str, state: State) -> Result<String> {
    let colour = match state {
        State::Passing => "#1a7f4b",
        State::Known => "#946300",
        State::Fixed(_) => "#1f66c9",
        State::Incomplete => "#6b7280",
        State::Failing(_) => "#c62f3a",
    };
    let label = Half::new(label, "#343a46", 0);
    let state = Half::new(&state.to_string(), colour, label.width);
    let width = label.width + state.width;
    templates::render(templates::BADGE, &Badge { halves: [label, state], width, padding: PADDING })
}

impl Half {
    fn new(text: &str, colour: &'static str, left: usize) -> Self {
        // XML has no way to write most control characters.
        let text: String = text.escape_debug().collect();
        let width = console::measure_text_width(&text) * CHARACTER_WIDTH + 2 * PADDING;
        Self { text, colour, left, width }
    }
}
