//! `diff`: this repository's set-up against an earlier one, as a gate for pull requests.

mod git;
mod markdown;
mod print;
mod revision;
mod rules;
mod sides;
mod submodules;

use std::collections::HashSet;

use anyhow::Result;
use whichagent_core::compare::{self, Comparison};
use whichagent_core::edit::Shell;
use whichagent_core::gate::{self, Objection};
use whichagent_core::setup::Reason;
use whichagent_core::{Analysis, Place, analyze};
use whichagent_words::{Message, Words};

use crate::changes::{Section, Side};
use crate::cli::{Diff, Review};
use crate::output::Output;
use crate::view::View;
use crate::{Outcome, output};
use rules::ChangedRule;
use sides::{Pair, Sides};

/// What `--accept` calls the session.
const SESSION: &str = "session";
/// The kind of an objection to a file that cannot be read.
const UNREADABLE: &str = "unreadable";

/// What the change does to one project, plugin or marketplace.
struct Part<'a> {
    pair: &'a Pair,
    views: [View<'a>; 2],
    analyses: [Analysis; 2],
    comparison: Comparison,
    findings: Vec<Finding>,
}

/// An objection, fit to show.
#[derive(Clone)]
struct Finding {
    agent: Option<String>,
    kind: &'static str,
    message: Message,
    /// A file, and a line in it.
    line: Option<(String, usize)>,
    is_accepted: bool,
    /// The rule that is gained or lost, if it says no more than that.
    rule: Option<ChangedRule>,
}

struct Report<'a> {
    options: &'a Diff,
    /// Only those in which anything changes.
    parts: Vec<Part<'a>>,
    /// Those of no set-up: the submodules that one uses.
    others: Vec<Finding>,
}

pub(crate) fn run(options: &Diff, out: &mut Output) -> Result<Outcome> {
    let sides = Sides::read(options)?;
    let mut parts: Vec<Part> = sides.pairs.iter().map(|pair| Part::new(&sides, pair, options)).collect();
    // Every set-up gets the team's flags, and a change to them is said once.
    let mut said = HashSet::new();
    for part in &mut parts {
        part.findings.retain(|it| said.insert((it.message.to_string(), it.line.clone())));
    }
    parts.retain(|part| !part.comparison.is_empty() || !part.findings.is_empty());
    let of_submodule = |folder| Finding::unreadable(say!(diff_submodule, folder = sides.head.show(folder)), options);
    let others = sides.changed_submodules.iter().map(|folder| of_submodule(folder)).collect();
    let report = Report { options, parts, others };
    for name in options
        .accept
        .iter()
        .filter(|name| !report.findings().any(|finding| finding.name().split(',').any(|it| it == *name)))
    {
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
        let read = [0, 1].map(|side| move |path: &str| sides.read_beside(pair, side, path));
        let own_fields = sides.own_fields();
        let judge = |after| {
            let side = |analysis, disk| gate::Side { analysis, disk: Some(disk), own_fields };
            gate::gate(side(before, &read[0] as gate::ReadFile), side(after, &read[1]))
        };
        let started_as_before = pair.after_started_as_before.as_ref().map(|setup| analyze(&setup.workspace));
        let mut objections = judge(after);
        Objection::add_new(&mut objections, started_as_before.iter().flat_map(judge));
        let mut findings: Vec<Finding> =
            objections.iter().map(|it| Finding::new(it, &views[1], after, options)).collect();
        findings.extend(unread(sides, &views).into_iter().map(|message| Finding::unreadable(message, options)));
        Self { pair, comparison: compare::compare(before, after), views, analyses, findings }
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

/// A changed file that either side cannot read may hide anything, such as a deny rule that is lost.
fn unread(sides: &Sides, [before, after]: &[View; 2]) -> Vec<Message> {
    for note in after.setup.notes().iter().filter(|note| !note.is_assumption()) {
        output::note(after.note(note));
    }
    let changed = |side: usize, view: &View| -> Vec<(String, Message)> {
        let files = view.setup.unread().iter().filter(|it| sides.may_differ(side, &it.path));
        let cause =
            |reason: &Reason| if let Reason::Unreadable(cause) = reason { cause.clone() } else { reason.words() };
        files.map(|it| (view.here.show(&it.path), cause(&it.reason))).collect()
    };
    let files = changed(1, after);
    let now = files.iter().map(|(file, reason)| say!(diff_unread, file, reason));
    let earlier = changed(0, before).into_iter().filter(|(file, _)| files.iter().all(|(now, _)| now != file));
    now.chain(earlier.map(|(file, reason)| say!(diff_earlier_unread, file, reason)))
        .map(|it| after.shown(&it))
        .collect()
}

/// `--accept` parts its names at commas, and a name may hold one.
fn accepts(options: &Diff, name: &str) -> bool {
    format!(",{},", options.accept.join(",")).contains(&format!(",{name},"))
}

impl Finding {
    fn unreadable(message: Message, options: &Diff) -> Self {
        Self { agent: None, kind: UNREADABLE, message, line: None, is_accepted: accepts(options, SESSION), rule: None }
    }

    fn new(objection: &Objection, after: &View, analysis: &Analysis, options: &Diff) -> Self {
        let is_there = |path: &str| {
            after.setup.workspace.files.contains_key(path) || after.setup.on_disk(path).is_some_and(|it| it.is_file())
        };
        let place = objection.place.as_ref().filter(|place| place.file.path().is_some_and(is_there));
        let is_private = place.is_some_and(|place| after.setup.private_link(&place.file).is_some());
        let line_of = |place: &Place| match analysis.text(&place.file) {
            "" => 1,
            _ => analysis.position(place).line,
        };
        let who = objection.agent.as_deref().unwrap_or(SESSION);
        let message = match is_private {
            true => say!(diff_private_change, who),
            false => objection.words(),
        };
        Self {
            agent: objection.agent.clone(),
            kind: objection.kind(),
            message: after.shown(&message),
            line: place.map(|place| (after.file(&place.file), line_of(place))),
            is_accepted: accepts(options, who),
            rule: ChangedRule::of(objection, after).filter(|_| !is_private),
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
        self.parts.iter().flat_map(|part| &part.findings).chain(&self.others)
    }

    /// The same for people, with one finding for all the rules of one list.
    fn grouped_findings(&self) -> Vec<Finding> {
        self.parts.iter().flat_map(|part| rules::grouped(&part.findings)).chain(self.others.clone()).collect()
    }

    fn passes(&self) -> bool {
        self.findings().all(|finding| finding.is_accepted)
    }

    /// The result, and what to do about it.
    fn conclusion(&self) -> Message {
        let mut names: Vec<&str> = self.findings().filter(|it| !it.is_accepted).map(Finding::name).collect();
        names.sort_unstable();
        names.dedup();
        match (names.is_empty(), self.findings().next()) {
            (true, None) if self.parts.is_empty() => say!(diff_nothing_changes),
            (true, None) => say!(diff_passes),
            (true, Some(_)) => say!(diff_all_accepted),
            (false, _) => {
                let names = Shell::Posix.quote_for_terminal(&names.join(","));
                let flag = format!("--accept{}{names}", if names.starts_with('-') { '=' } else { ' ' });
                say!(diff_fails, flag)
            }
        }
    }
}
