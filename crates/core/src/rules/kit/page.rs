//! Tells a page of documentation from an agent's prompt, in a file that has no agent's fields to say which it is.

use super::document::{Line, words};
use crate::engine::frontmatter::labelled;

/// What a page's name or title ends in.
const PAGES: &str = "agents architecture catalog catalogue changelog checklist conventions directory docs \
    documentation examples faq glossary guide guidelines index list notes overview reference registry roadmap roster \
    setup subagents template templates todo usage";

/// What the name of a job ends in, as in `reviewer`, `auditor` or `data-scientist`.
const JOB_ENDINGS: &str = "er or ist yst ant ian agent architect expert lead pro";

/// How a prompt or a description begins.
const OPENINGS: &str = "you are a|you are the|you're a|you're the|your job|your role|your task|act as|use this agent|\
    use proactively|du bist|eres un|tu es un|vous êtes un|você é um|你是|あなたは|당신은";

/// How many lines of prose are searched for such a beginning.
const OPENING_LINES: usize = 3;

/// What a text looks like.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Page,
    Prompt,
    /// It has a title, and no sign of either.
    Titled,
}

impl Look {
    /// The signs are weighed from the strongest down.
    pub(super) fn of(stem: &str, text: &str) -> Self {
        let first_line = text.lines().find(|line| Line::of(line) != Line::Blank);
        let title = first_line.filter(|line| Line::of(line) == Line::Heading);
        if speaks_to_an_agent(text) {
            Self::Prompt
        } else if is_in_capitals(stem) || names_a_page(stem) || (title.is_some_and(names_a_page) && !names_a_job(stem))
        {
            Self::Page
        } else if title.is_none() || names_a_job(stem) || labelled(text, "description").is_some() {
            Self::Prompt
        } else {
            Self::Titled
        }
    }
}

/// A template in a code block, further down a page, does not count.
fn speaks_to_an_agent(text: &str) -> bool {
    let above_code = text.lines().take_while(|line| Line::of(line) != Line::CodeFence);
    above_code.filter(|line| Line::of(line) == Line::Prose).take(OPENING_LINES).any(|line| {
        let line = line.trim_start_matches(['*', '_', ' ']).to_lowercase();
        OPENINGS.split('|').any(|opening| line.starts_with(opening))
    })
}

/// Such as `REGISTRY` or `HOW_TO`. A short one, such as `QA`, may be a job.
fn is_in_capitals(stem: &str) -> bool {
    stem.matches(char::is_uppercase).count() > 3 && !stem.contains(char::is_lowercase)
}

fn names_a_page(name: &str) -> bool {
    words(name).last().is_some_and(|last| PAGES.split(' ').any(|page| page.eq_ignore_ascii_case(last)))
}

fn names_a_job(stem: &str) -> bool {
    JOB_ENDINGS.split(' ').any(|ending| stem.ends_with(ending))
}
