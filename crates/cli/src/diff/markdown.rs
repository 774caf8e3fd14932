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

/// GitHub takes 65,536 characters in a comment. The rest is for the line that says what was left out.
const COMMENT_CHARACTERS: usize = 65_000;
const LINK_CHARACTERS: usize = 16_000;

/// What fails comes first, so that it is the last to be left out of a long comment.
pub(super) fn print(report: &Report, out: &mut Output) -> Result<()> {
    let mut comment = Comment { out, room: COMMENT_CHARACTERS, left_out: 0 };
    comment.line(&format!("### {}\n", say!(markdown_title)))?;
    comment.line(&format!("{}\n", escaped(&report.conclusion())))?;
    let (accepted, failing): (Vec<_>, Vec<_>) =
        report.grouped_findings().into_iter().partition(|finding| finding.is_accepted);
    for finding in failing.into_iter().chain(accepted) {
        let mark = if finding.is_accepted { say!(markdown_accepted) } else { say!(markdown_fails) };
        let message = match finding.location() {
            Some(location) => say!(markdown_located, message = finding.message, location),
            None => finding.message.clone(),
        };
        comment.line(&format!("- **{mark}** {}", escaped(&message)))?;
    }
    for part in &report.parts {
        if let Some(place) = part.place() {
            comment.line(&format!("\n#### {}", escaped(&say!(markdown_place, place = plain(&place)))))?;
        }
        for section in part.sections() {
            comment.line(&format!("\n**{}**\n", escaped(&section.title)))?;
            section.lines.iter().try_for_each(|line| comment.line(&format!("- {}", escaped(&line.text))))?;
        }
        let links = match [0, 1].map(|side| url(part, side, &report.options.site.base_url)) {
            [Some(before), Some(after)] => format!("\n{}", say!(markdown_links, before, after)),
            _ => format!("\n{}", say!(markdown_too_large)),
        };
        if comment.takes(&links) {
            writeln!(comment.out.exact()?, "{links}")?;
        }
    }
    if comment.left_out > 0 {
        writeln!(comment.out, "\n{}", say!(markdown_left_out, count = comment.left_out))?;
    }
    report.options.site.warn_if_local();
    Ok(())
}

/// Prints the lines that fit, and counts the others.
struct Comment<'a> {
    out: &'a mut Output,
    room: usize,
    left_out: usize,
}

impl Comment<'_> {
    fn takes(&mut self, line: &str) -> bool {
        let room = self.room.checked_sub(line.encode_utf16().count() + 1);
        self.room = room.unwrap_or(self.room);
        self.left_out += usize::from(room.is_none());
        room.is_some()
    }

    fn line(&mut self, line: &str) -> Result<()> {
        if self.takes(line) { writeln!(self.out, "{line}") } else { Ok(()) }
    }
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
            Piece::Code(code) if !code.is_empty() => {
                // Code with backticks in it needs a longer run of them around it.
                let longest = code.split(|it| it != '`').map(str::len).max().unwrap_or(0);
                let (fence, gap) = ("`".repeat(longest + 1), if longest > 0 { " " } else { "" });
                markdown.extend([&fence, gap, &code, gap, &fence]);
            }
            Piece::Code(_) | Piece::Slot(_) => {}
        }
    }
    markdown
}
