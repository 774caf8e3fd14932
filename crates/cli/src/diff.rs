//! `diff`: this repository's set-up against an earlier one, as a gate for pull requests.

mod git;
mod markdown;
mod print;
mod revision;
mod sides;

use anyhow::Result;
use whichagent_core::compare::{self, Comparison, Objection};
use whichagent_core::{Analysis, analyze};
use whichagent_words::{Message, Words};

use crate::changes::{Section, Side};
use crate::cli::{Diff, Review};
use crate::output::Output;
use crate::view::View;
use crate::{Outcome, output};
use sides::{Pair, Sides};

/// What `--accept` calls the session.
const SESSION: &str = "session";

/// What the change does to one project, plugin or marketplace.
struct Part<'a> {
    pair: &'a Pair,
    views: [View<'a>; 2],
    analyses: [Analysis; 2],
    comparison: Comparison,
    findings: Vec<Finding>,
}

/// An objection, fit to show.
struct Finding {
    agent: Option<String>,
    kind: &'static str,
    message: Message,
    /// A file, and a line in it.
    line: Option<(String, usize)>,
    is_accepted: bool,
}

struct Report<'a> {
    options: &'a Diff,
    /// Only those in which anything changes.
    parts: Vec<Part<'a>>,
    /// Failed if a file of the change could not be read.
    reading: Outcome,
}

pub(crate) fn run(options: &Diff, out: &mut Output) -> Result<Outcome> {
    let sides = Sides::read(options)?;
    let mut parts: Vec<Part> = sides.pairs.iter().map(|pair| Part::new(&sides, pair, options)).collect();
    let reading = parts.iter().map(Part::report_gaps).max().unwrap_or(Outcome::Clean);
    // Every set-up gets the team's flags, and a change to them is said once.
    let mut said = Vec::new();
    let mut is_new = |message: &Message| {
        let is_new = !said.contains(message);
        said.push(message.clone());
        is_new
    };
    for part in &mut parts {
        part.findings.retain(|it| it.line.is_some() || it.agent.is_some() || is_new(&it.message));
    }
    parts.retain(|part| !part.comparison.is_empty() || !part.findings.is_empty());
    let report = Report { options, parts, reading };
    for name in options.accept.iter().filter(|name| !report.findings().any(|finding| finding.name() == *name)) {
        output::note(say!(diff_accepts_nothing, name));
    }
    match options.format {
        Review::Text => print::text(&report, out)?,
        Review::Json => print::json(&report, out)?,
        Review::Github => print::annotations(&report, out)?,
        Review::Markdown => markdown::print(&report, out)?,
    }
    Ok(Outcome::failed_if(!report.passes()))
}

impl<'a> Part<'a> {
    fn new(sides: &'a Sides, pair: &'a Pair, options: &Diff) -> Self {
        let views = [View::new(&sides.base, &pair.before), View::new(&sides.head, &pair.after)];
        let analyses = [&pair.before, &pair.after].map(|setup| analyze(&setup.workspace));
        let [before, after] = &analyses;
        let mut objections = compare::gate(before, after);
        if let Some(started_as_before) = &pair.after_started_as_before {
            Objection::add_new(&mut objections, compare::gate(before, &analyze(&started_as_before.workspace)));
        }
        let findings = objections.iter().map(|it| Finding::new(it, &views[1], after, options)).collect();
        Self { pair, comparison: compare::compare(before, after), views, analyses, findings }
    }

    /// A file that only the earlier side cannot read fails nothing, or no change could mend it.
    fn report_gaps(&self) -> Outcome {
        let [before, after] = &self.views;
        let still_unread: Vec<_> = after.setup.unread().iter().map(|unread| &unread.path).collect();
        for unread in before.setup.unread().iter().filter(|unread| !still_unread.contains(&&unread.path)) {
            let (file, reason) = (before.here.show(&unread.path), &unread.reason);
            output::note(say!(diff_earlier_left_out, file, reason));
        }
        after.report_gaps()
    }

    fn sections(&self) -> Vec<Section> {
        let [before, after] = [0, 1].map(|side| Side { view: &self.views[side], analysis: &self.analyses[side] });
        let Comparison { session, agents, .. } = &self.comparison;
        let of_session = (!session.is_empty()).then(|| Section::of_session(session, before, after));
        of_session.into_iter().chain(Section::of_agents(agents, before, after)).collect()
    }

    fn place(&self) -> Option<String> {
        self.pair.place.as_ref().map(|place| self.views[1].here.show(place))
    }
}

impl Finding {
    fn new(objection: &Objection, after: &View, analysis: &Analysis, options: &Diff) -> Self {
        let is_there = |path: &str| after.setup.workspace.files.contains_key(path);
        let place = objection.place.as_ref().filter(|place| place.file.path().is_some_and(is_there));
        let is_private = place.is_some_and(|place| after.setup.private_link(&place.file).is_some());
        let who = objection.agent.as_deref().unwrap_or(SESSION);
        let message = match is_private {
            true => say!(diff_private_change, who),
            false => objection.words(),
        };
        Self {
            agent: objection.agent.clone(),
            kind: objection.kind(),
            message: after.shown(&message),
            line: place.map(|place| (after.file(&place.file), analysis.position(place).line)),
            is_accepted: options.accept.iter().any(|accepted| accepted == who),
        }
    }

    /// What `--accept` takes for it.
    fn name(&self) -> &str {
        self.agent.as_deref().unwrap_or(SESSION)
    }

    /// Such as `.claude/agents/a.md:4`.
    fn location(&self) -> Option<String> {
        self.line.as_ref().map(|(file, line)| format!("{}:{line}", output::plain(file)))
    }
}

impl Report<'_> {
    fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.parts.iter().flat_map(|part| &part.findings)
    }

    fn passes(&self) -> bool {
        self.reading == Outcome::Clean && self.findings().all(|finding| finding.is_accepted)
    }

    /// The result, and what to do about it.
    fn conclusion(&self) -> Message {
        let mut names: Vec<&str> = self.findings().filter(|it| !it.is_accepted).map(Finding::name).collect();
        names.sort_unstable();
        names.dedup();
        match (names.is_empty(), self.findings().next()) {
            (true, _) if self.reading != Outcome::Clean => {
                say!(diff_unread_file)
            }
            (true, _) if self.parts.is_empty() => say!(diff_nothing_changes),
            (true, None) => say!(diff_passes),
            (true, Some(_)) => say!(diff_all_accepted),
            (false, _) => {
                let names = output::plain(&names.join(",")).into_owned();
                say!(diff_fails, names)
            }
        }
    }
}
