//! A file that starts to load gains all of its access at once. That is safe only if its author wrote that access down,
//! and did not put the file out of use.

use crate::engine::catalogue::fields::Field;
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::definition::Definition;
use crate::engine::definition::fields::Fields;
use crate::engine::paths;
use crate::engine::session::rule;
use crate::engine::text::{loosely, span_of};
use crate::rules::foreign_field::is_limit;
use crate::rules::kit::document::{Line, Preamble, words};
use crate::rules::metadata_field::is_common_metadata;

/// Words with which people put an agent out of use.
const OUT_OF_USE: &str = "archive archived deactivated deprecated disabled draft inactive obsolete retired unused";

pub(super) fn gains_only_what_is_written(before: &Definition, after: &Definition) -> bool {
    if before.faults.is_empty() {
        return true;
    }
    // Another fault may keep the file from loading for now, but a later fix would no longer see the note.
    let buries_a_note = has_note_above(before) && !has_note_above(after);
    let starts_to_load = after.faults.is_empty();
    !buries_a_note && (!starts_to_load || (has_access_as_written(after) && !is_called_out_of_use(after)))
}

/// Text above the fields is the usual way to turn an agent off, in any words and any language. So only what says
/// nothing is passed over: a code fence, the file's path, or the agent's name as a title.
fn has_note_above(definition: &Definition) -> bool {
    let is_title = |line: &str| {
        let title = loosely(line.trim_matches(|c: char| c == '#' || c.is_whitespace()));
        let is_name = |name: &str| title.strip_prefix(&loosely(name)).is_some_and(|it| matches!(it, "" | "agent"));
        is_name(definition.own_name()) || is_name(paths::stem(definition.path()))
    };
    Preamble::of(definition).text.lines().any(|line| match Line::of(line) {
        Line::Blank | Line::Path => false,
        Line::CodeFence => words(line).nth(1).is_some(),
        Line::Heading => !is_title(line),
        Line::Comment | Line::Prose => true,
    })
}

fn has_access_as_written(definition: &Definition) -> bool {
    // Any other key may be a limit in another tool's terms.
    let is_understood = |key: &str| Field::named(key).is_some() || is_common_metadata(key);
    // A description that runs on can swallow such a key, and a comment can hold one.
    let is_foreign_limit =
        |line: &str| line.split_once(':').is_some_and(|(key, _)| is_limit(key.trim_start_matches(['#', ' '])));
    lists_its_tools(&definition.written)
        && !frontmatter(definition).lines().any(is_foreign_limit)
        && drops_no_limit(&definition.written)
        && definition.entries.iter().all(|entry| is_understood(&entry.key))
}

/// `tools: "*"` asks for every tool, and no `tools` only gets them. `Bash(git diff *)` gives more than it says.
fn lists_its_tools(fields: &Fields) -> bool {
    let Some(list) = &fields.tools else { return false };
    let is_star_among_others = fields.tool_list().is_none() && list.value.len() > 1;
    !is_star_among_others && list.value.iter().all(|entry| rule::parts(&entry.value).1.is_none())
}

fn drops_no_limit(fields: &Fields) -> bool {
    let mut disallowed = fields.disallowed_tools.iter().flat_map(|list| &list.value);
    disallowed.all(|entry| may_be_tool(rule::parts(&entry.value).0))
        && fields.rejected.iter().all(|(field, _)| field.term.name == "color")
        && fields.hooks.as_ref().is_none_or(|hooks| hooks.value.unknown.is_empty() && hooks.value.faults.is_empty())
}

/// Whether its path, its frontmatter or the first line of its prompt has such a word.
fn is_called_out_of_use(definition: &Definition) -> bool {
    let first_line = definition.prompt().unwrap_or_default().trim_start().lines().next().unwrap_or_default();
    let is_mark = |word: &str| OUT_OF_USE.split(' ').any(|mark| mark.eq_ignore_ascii_case(word));
    [definition.path(), frontmatter(definition), first_line].into_iter().any(|text| words(text).any(is_mark))
}

fn frontmatter(definition: &Definition) -> &str {
    let text = definition.text();
    &text[..definition.prompt().map_or(text.len(), |prompt| span_of(text, prompt).start)]
}
