//! Tells an agent's file from a document that only shows one, such as a README with a template.

use super::page::Look;
use crate::engine::catalogue::fields::Field;
use crate::engine::definition::{Definition, Fault, Form};
use crate::engine::frontmatter::{Unframed, is_invisible};
use crate::engine::node::find;
use crate::engine::paths;
use crate::engine::text::{loosely, nearest, without_bom};

/// Files that people keep beside agents, besides a README.
const DOCUMENTS: [&str; 6] = ["AGENTS", "CHANGELOG", "CLAUDE", "CONTRIBUTING", "LICENSE", "NOTICE"];

/// What one line above the fields is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Line {
    Blank,
    CodeFence,
    /// Only the path of a Markdown file, as articles print it above an agent.
    Path,
    Heading,
    Comment,
    Prose,
}

impl Line {
    pub(crate) fn of(line: &str) -> Self {
        match line.trim_matches(is_invisible) {
            "" => Self::Blank,
            line if line.starts_with("```") || line.starts_with("~~~") => Self::CodeFence,
            line if is_path(line) => Self::Path,
            line if line.starts_with('#') => Self::Heading,
            line if line.starts_with("<!--") && line.ends_with("-->") => Self::Comment,
            _ => Self::Prose,
        }
    }
}

/// Such as `**a.md**`, `# .claude/agents/a.md` or `<!-- File: a.md -->`.
fn is_path(line: &str) -> bool {
    let bare = line.trim_matches(|c| "#*`<!->: ".contains(c));
    let path = match bare.split_once(' ') {
        Some((label, path)) if is_path_label(label) => path,
        _ => bare,
    };
    let is_list_item = line.starts_with("- ") || line.starts_with("* ");
    path.ends_with(".md") && !path.contains(' ') && !is_list_item
}

fn is_path_label(word: &str) -> bool {
    let label = word.trim_end_matches('*').strip_suffix(':');
    label.is_some_and(|label| ["file", "filename", "filepath", "location", "path"].contains(&&*loosely(label)))
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// What stands above the fields of a file that does not begin with them.
pub(crate) struct Preamble<'a> {
    pub(crate) text: &'a str,
}

impl<'a> Preamble<'a> {
    pub(crate) fn of(definition: &'a Definition) -> Self {
        let Form::File { document, salvage: Some(salvage) } = &definition.form else { return Self { text: "" } };
        let text = match &document.fences {
            Err(Unframed::TextAbove(above)) => &definition.text()[above.clone()],
            Err(Unframed::Absent) => without_bom(&definition.text()[..salvage.region.start]),
            _ => "",
        };
        Self { text }
    }

    fn has(&self, kind: Line) -> bool {
        self.text.lines().any(|line| Line::of(line) == kind)
    }

    /// The line that opens the code block which the fields stand in.
    pub(crate) fn open_fence(&self) -> Option<&'a str> {
        let fences: Vec<&str> = self.text.lines().filter(|line| Line::of(line) == Line::CodeFence).collect();
        if fences.len() % 2 == 1 { fences.last().copied() } else { None }
    }

    /// Whether the fields are shown in a code block, or put away in a comment.
    fn quotes_the_fields(&self) -> bool {
        self.open_fence().is_some() || self.text.rfind("<!--") > self.text.rfind("-->")
    }
}

/// Whether it has a field that only an agent would have, be it only to our eyes.
pub(crate) fn has_identity(definition: &Definition) -> bool {
    ["name", "description"].iter().any(|key| find(&definition.entries, key).is_some())
}

/// Whether a key is a field, or a slip for one. A page of a documentation site has a `description` too.
fn has_agent_field(definition: &Definition) -> bool {
    let is_field = |key: &str| key != "description" && (Field::named(key).is_some() || names_an_agent(key));
    definition.entries.iter().any(|entry| is_field(&entry.key))
}

fn names_an_agent(key: &str) -> bool {
    nearest(key, ["name"]).is_some()
}

/// Whether it is plainly a document, so that its faults as an agent are not worth reporting.
pub(crate) fn is_document(definition: &Definition, is_beside_other_files: bool) -> bool {
    if !matches!(definition.form, Form::File { .. }) {
        return false;
    }
    let stem = paths::stem(definition.path());
    if !has_identity(definition) && stem.to_lowercase().contains("readme") {
        return true;
    }
    if !has_identity(definition) && DOCUMENTS.contains(&stem) {
        return is_beside_other_files;
    }
    if !has_agent_field(definition) {
        return match Look::of(stem, definition.prompt().unwrap_or_default()) {
            Look::Page => true,
            Look::Prompt => false,
            Look::Titled => is_beside_other_files && definition.entries.is_empty(),
        };
    }
    let preamble = Preamble::of(definition);
    let (has_heading, has_prose) = (preamble.has(Line::Heading), preamble.has(Line::Prose));
    let is_readme = has_document_name(definition) && (has_heading || has_prose);
    let is_guide = has_heading && has_prose && preamble.quotes_the_fields();
    (is_readme || is_guide) && !is_named_after_its_agent(definition)
}

/// Whether a change from `before` to `after` may turn a document into an agent, or be a step on the way.
pub(crate) fn would_become_agent(before: &Definition, after: &Definition) -> bool {
    let is_agent = |it: &Definition| it.faults.is_empty() && it.salvage().is_none();
    if is_agent(before) {
        return false;
    }
    // A page of a documentation site has an `id` or a `title`, and a `description`.
    let has_name = before.entries.iter().any(|entry| names_an_agent(&entry.key));
    let gets_a_name = !before.entries.is_empty() && !has_name && find(&after.entries, "name").is_some();
    gets_a_name || has_document_name(before) || may_show_a_template(before)
}

fn may_show_a_template(definition: &Definition) -> bool {
    let preamble = Preamble::of(definition);
    let has_title = preamble.has(Line::Heading) || preamble.has(Line::Comment);
    let (has_prose, is_quoted) = (preamble.has(Line::Prose), preamble.quotes_the_fields());
    if has_prose && is_quoted {
        return true;
    }
    let has_no_fence = definition.faults.contains(&Fault::Unframed(Unframed::Absent));
    // Without a fence, a line such as `Template:` is taken for the first field.
    let has_caption = has_no_fence && definition.entries.first().is_some_and(|first| first.value.is_null());
    let is_doubtful = has_prose || has_caption || (has_title && (is_quoted || has_no_fence));
    is_doubtful && !is_named_after_its_agent(definition)
}

/// Such as `README.md`, `readme.zh.md` or `CONTRIBUTING.md`, but not `readme-writer.md`.
fn has_document_name(definition: &Definition) -> bool {
    let name = paths::file_name(definition.path());
    let stem = name.split('.').next().unwrap_or(name);
    stem.eq_ignore_ascii_case("readme") || stem.starts_with("README") || DOCUMENTS.contains(&stem)
}

fn is_named_after_its_agent(definition: &Definition) -> bool {
    let name = find(&definition.entries, "name").and_then(|entry| entry.value.as_str());
    name.is_some_and(|name| loosely(name) == loosely(paths::stem(definition.path())))
}
