//! The result of `diff` as Markdown for a pull request.

use std::collections::BTreeSet;
use std::io::{Result, Write};

use whichagent_core::Agent;
use whichagent_core::link::Link;
use whichagent_core::setup::Linked;
use whichagent_words::{Message, Piece};

use super::{Part, Report};
use crate::mask;
use crate::output::Output;
use crate::output::plain;

/// GitHub takes 65,536 characters in a comment, and the changes need room too.
const LINK_CHARACTERS: usize = 16_000;

pub(super) fn print(report: &Report, out: &mut Output) -> Result<()> {
    writeln!(out, "### {}\n\n{}\n", say!(markdown_title), escaped(&report.conclusion()))?;
    for finding in report.findings() {
        let mark = if finding.is_accepted { say!(markdown_accepted) } else { say!(markdown_fails) };
        let message = match finding.location() {
            Some(location) => say!(markdown_located, message = finding.message, location),
            None => finding.message.clone(),
        };
        writeln!(out, "- **{mark}** {}", escaped(&message))?;
    }
    for part in &report.parts {
        if let Some(place) = part.place() {
            writeln!(out, "\n#### {}", escaped(&say!(markdown_place, place = plain(&place))))?;
        }
        for section in part.sections() {
            writeln!(out, "\n**{}**\n", escaped(&section.title))?;
            section.lines.iter().try_for_each(|line| writeln!(out, "- {}", escaped(&line.text)))?;
        }
        match [0, 1].map(|side| url(part, side, &report.options.site.base_url)) {
            [Some(before), Some(after)] => {
                writeln!(out.exact()?, "\n{}", say!(markdown_links, before, after))?;
            }
            _ => writeln!(out, "\n{}", say!(markdown_too_large))?,
        }
    }
    report.options.site.warn_if_local();
    Ok(())
}

/// A link to one side, if it fits a comment. It leaves out the prompts and the agents that do not change.
fn url(part: &Part, side: usize, base_url: &str) -> Option<String> {
    let (view, analysis) = (&part.views[side], &part.analyses[side]);
    let objected = part.findings.iter().filter_map(|finding| finding.agent.as_deref());
    let names: Vec<&str> = objected.chain(part.comparison.agents.iter().map(|agent| agent.name.as_str())).collect();
    let changed: BTreeSet<&str> = names.iter().copied().collect();
    let is_left_out = |agent: &Agent| !changed.contains(agent.name()) && !agent.runs_session();

    let mut workspace = view.setup.shareable(&view.here.start, Linked::LeaveOut, &mask::choices(true)).workspace;
    workspace
        .files
        .retain(|file, _| !analysis.agents_in(file.as_str()).next().is_some_and(|agent| is_left_out(&agent)));
    workspace.claude_code = Some(analysis.release().version().into());
    let mut link = Link::new(workspace);
    if let Some(agent) = names.iter().find_map(|name| analysis.ladder(name).find(|it| view.withheld(*it).is_none())) {
        (link.agent, link.file) =
            (Some(mask::sentence(agent.name()).into()), agent.file().map(|file| file.name().into()));
    }
    link.to_url(base_url).ok().filter(|url| url.len() <= LINK_CHARACTERS)
}

/// Whatever the message holds, each part ends up as code or as plain text.
fn escaped(message: &Message) -> String {
    let mut markdown = String::new();
    for piece in message.pieces() {
        match piece {
            Piece::Plain(text) => {
                for character in text.chars() {
                    markdown.extend("\\`*_[]<>&#~|!@$".contains(character).then_some('\\'));
                    markdown.push(character);
                }
            }
            // A backtick would end the code.
            Piece::Code(code) if !code.is_empty() => markdown.extend(["`", &code.replace('`', "'"), "`"]),
            Piece::Code(_) | Piece::Slot(_) => {}
        }
    }
    markdown
}
