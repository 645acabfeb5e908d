//! Renders the HTML and SVG templates. Every value that they print is escaped.

use std::sync::LazyLock;

use anyhow::Result;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, value::Serde};
use serde::Serialize;

use super::standing::grouped;

pub const PAGE: &str = "page.html";
pub const BADGE: &str = "badge.svg";

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_auto_escape_callback(|_| AutoEscape::Html);
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_filter("grouped", grouped);
    for (name, source) in [
        (PAGE, include_str!("assets/page.html")),
        ("page.css", include_str!("assets/page.css")),
        ("page.js", include_str!("assets/page.js")),
        (BADGE, include_str!("assets/badge.svg")),
    ] {
        templates.add_template(name, source).expect("the templates are constants");
    }
    templates
});

pub fn render(name: &str, values: &impl Serialize) -> Result<String> {
    Ok(TEMPLATES.get_template(name)?.render(Serde(values))?)
}
