//! `explain`: one agent's definitions, and where each of its values comes from.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use whichagent_core::permissions::Level;
use whichagent_core::references::Reference;
use whichagent_core::setup::Setup;
use whichagent_core::{
    Agent, Analysis, Call, Capability, Launch, Origin, Row, Runs, Severity, Source, Tools, analyze, json,
};
use whichagent_words::{Message, Words};

use crate::cli::{Listing, Session};
use crate::here::Here;
use crate::json::explain::{BeatenValue, Caller, Candidate, EffectiveValue, Explain};
use crate::json::list::{Access, Caveats, Definition};
use crate::json::{Line, VERSION};
use crate::list::print_session;
use crate::output::{BOLD, DIM, GREEN, Output, PLAIN, YELLOW, paint, severity_style};
use crate::table::Table;
use crate::view::View;
use crate::{Outcome, access};

pub(crate) fn run(
    session: &Session,
    paths: &[PathBuf],
    name: &str,
    format: Listing,
    out: &mut Output,
) -> Result<Outcome> {
    let here = Here::new(session, paths, format.audience())?;
    let (setup, analysis) = read_around(&here, session, paths, name)?;
    let view = &View::new(&here, &setup);
    let outcome = view.report_gaps();
    let agent = find(view, &analysis, name)?;
    let explanation = Explanation { view, analysis: &analysis, agent, launch: agent.launch(&Call::default()) };
    match format {
        Listing::Text => explanation.print(out)?,
        Listing::Json => out.json(&explanation.json())?,
    }
    Ok(outcome)
}

/// The session's set-up. If `name` is a file outside it, such as a plugin's, that file's own, as `check` reads it.
pub(crate) fn read_around(here: &Here, session: &Session, paths: &[PathBuf], name: &str) -> Result<(Setup, Analysis)> {
    let analysed = |setup: Setup| {
        let analysis = analyze(&setup.workspace);
        (setup, analysis)
    };
    let has_it = |(setup, analysis): &(Setup, Analysis)| named(here, setup, analysis, name).is_some();
    let in_session = analysed(here.read(session, paths)?);
    if has_it(&in_session)
        || session.workspace.is_some()
        || !paths.is_empty()
        || !here.start.resolve(name.as_ref()).is_file()
    {
        return Ok(in_session);
    }
    Ok(here.read_apart(session, &[name.into()])?.into_iter().map(analysed).find(has_it).unwrap_or(in_session))
}

/// By its name, its file, or any spelling that a call would reach it by.
fn named<'a>(here: &Here, setup: &Setup, analysis: &'a Analysis, name: &str) -> Option<Agent<'a>> {
    let path = here.start.resolve(Path::new(name));
    let is_at_path = |file: &Source| file.path().and_then(|it| setup.on_disk(it)).as_ref() == Some(&path);
    let is_in_file = |agent: &Agent| agent.file().is_some_and(|file| file.name() == name || is_at_path(file));
    (analysis.winner(name).or_else(|| analysis.ladder(name).next()))
        .or_else(|| analysis.agents().find(is_in_file))
        .or_else(|| analysis.winner(&analysis.call(&Call::to(name)).ok()?.agent))
}

pub(crate) fn find<'a>(view: &View, analysis: &'a Analysis, name: &str) -> Result<Agent<'a>> {
    if let Some(agent) = named(view.here, view.setup, analysis, name) {
        return match view.withheld(agent) {
            Some(link) => Err(anyhow!(say!(explain_withheld, name, why = view.why_withheld(link)))),
            None => Ok(agent),
        };
    }
    let is_near = |agent: &Agent| {
        is_slip_for(name, view.name(*agent))
            || agent.file().and_then(Source::path).is_some_and(|file| file.ends_with(&format!("/{name}.md")))
    };
    Err(match analysis.agents().find(is_near) {
        Some(near) => anyhow!(say!(explain_did_you_mean, name, near = view.text(view.name(near)))),
        None => anyhow!(say!(explain_unknown_agent, name)),
    })
}

/// Whether `typed` is near an agent's name, without that of its plugin.
pub(crate) fn is_slip_for(typed: &str, name: &str) -> bool {
    strsim::jaro(name.rsplit(':').next().unwrap_or_default(), typed) > 0.85
}

struct Explanation<'a> {
    view: &'a View<'a>,
    analysis: &'a Analysis,
    agent: Agent<'a>,
    launch: Launch,
}

impl Explanation<'_> {
    fn print(&self, out: &mut impl Write) -> Result<()> {
        print_session(self.view, self.analysis, out)?;
        let verdict = self.agent.verdict();
        let sentence = self.view.text(&self.view.verdict(self.agent));
        let name = self.view.text(self.agent.name());
        writeln!(out, "{}: {}", paint(BOLD, name), paint(severity_style(verdict.severity), sentence))?;
        let outlook = self.agent.outlook();
        if outlook.runs == Runs::Otherwise {
            let consequence =
                self.view.text(&say!(explain_outlook, headline = outlook.headline, detail = outlook.detail));
            writeln!(out, "{}", paint(YELLOW, consequence))?;
        }
        let runs = self.analysis.winner(self.agent.name()) == Some(self.agent);
        let values = match (self.agent.runs_session(), runs) {
            (true, _) => say!(explain_values_as_main),
            (false, true) => say!(explain_values),
            (false, false) => say!(explain_values_if_it_ran),
        };
        let mut sections = vec![
            (say!(explain_definitions), self.ladder()),
            (values, self.values(&self.rows())),
            (say!(explain_tools), self.tools()),
            (say!(explain_access), access::table_of_one(self.view, self.analysis, self.agent)),
        ];
        if !self.agent.runs_session() {
            sections.push((say!(explain_context), self.context()));
        }
        sections.extend(self.as_teammate().map(|table| (say!(explain_as_teammate), table)));
        if self.callers().next().is_some() {
            sections.push((say!(explain_callers), self.callers_table()));
        }
        for (title, table) in sections {
            writeln!(out, "\n{}", paint(BOLD, title))?;
            self.view.print(&table, out)?;
        }
        self.view.print_assumptions(self.analysis, &self.launch.assumptions(), out)?;
        let problems = self
            .agent
            .file()
            .map_or(0, |file| self.analysis.diagnostics_in(file).filter(|it| it.severity != Severity::Hint).count());
        if problems > 0 {
            writeln!(out, "\n{}", say!(explain_problems, count = problems))?;
        }
        Ok(())
    }

    fn ladder(&self) -> Table {
        let mut table = Table::indented();
        for rung in self.analysis.ladder(self.agent.name()) {
            let standing = rung.standing();
            let file = rung.file().map(|file| self.view.file(file).words()).unwrap_or_default();
            table.row([
                (PLAIN, rung.scope().words()),
                (severity_style(standing.severity()), standing.words()),
                (PLAIN, file),
            ]);
            if !rung.loads() && rung != self.agent {
                table.row([(DIM, Message::default()), (DIM, Message::default()), (DIM, self.view.verdict(rung))]);
            }
        }
        table
    }

    /// Under `--agent`, it is no subagent, and has the main conversation's values.
    fn rows(&self) -> Vec<Row> {
        if self.agent.runs_session() { self.analysis.conversation().rows() } else { self.agent.rows(&self.launch) }
    }

    fn granted(&self) -> &Tools {
        if self.agent.runs_session() { &self.analysis.conversation().tools } else { &self.launch.tools }
    }

    /// What differs from the subagent, and all of its tools.
    fn as_teammate(&self) -> Option<Table> {
        let (launch, rows) = self.agent.as_teammate()?;
        let mut table = self.values(&rows);
        table.row([
            (PLAIN, "tools".words()),
            (PLAIN, Message::default()),
            (GREEN, launch.tools.granted.to_vec().join(" ").words()),
        ]);
        Some(table)
    }

    fn values(&self, rows: &[Row]) -> Table {
        let mut table = Table::indented();
        for row @ Row { field, value, .. } in rows {
            let is_path = *field == "memory" && self.view.setup.on_disk(&value.value).is_some();
            table.row([
                (PLAIN, field.words()),
                (GREEN, if is_path { self.view.file(&value.value).words() } else { row.value_words() }),
                (PLAIN, self.origin(&value.origin)),
            ]);
            for beaten in &value.beaten {
                let why = say!(explain_why_beaten, origin = self.origin(&beaten.origin), reason = beaten.reason);
                table.row([
                    (DIM, Message::default()),
                    (DIM, say!(explain_beaten_value, value = beaten.value)),
                    (DIM, why),
                ]);
            }
        }
        table
    }

    fn tools(&self) -> Table {
        let tools = self.granted();
        let mut table = Table::indented();
        let granted =
            if tools.granted.is_empty() { say!(explain_no_tools) } else { tools.granted.to_vec().join(" ").words() };
        table.row([(PLAIN, say!(explain_has)), (GREEN, granted)]);
        if !tools.unchecked.is_empty() {
            table.row([(PLAIN, say!(explain_not_checked)), (PLAIN, tools.unchecked.join(" ").words())]);
        }
        for step in &tools.steps {
            for (verb, names) in [(say!(explain_gained), &step.added), (say!(explain_lost), &step.removed)] {
                if !names.is_empty() {
                    let (tools, cause) = (names.to_vec().join(" "), &step.cause);
                    let why = match &step.origin {
                        Some(origin) => say!(explain_step_with_origin, tools, cause, origin = self.origin(origin)),
                        None => say!(explain_step, tools, cause),
                    };
                    table.row([(PLAIN, verb), (PLAIN, why)]);
                }
            }
        }
        for note in self.agent.file().into_iter().flat_map(|file| self.analysis.notes_in(file)) {
            table.row([(DIM, say!(explain_note)), (DIM, note.message.words())]);
        }
        table
    }

    fn callers(&self) -> impl Iterator<Item = &Reference> {
        let is_shown = |reference: &&Reference| self.view.setup.private_link(&reference.place.file).is_none();
        self.analysis.references().to(self.agent.name()).filter(is_shown)
    }

    fn callers_table(&self) -> Table {
        let mut table = Table::indented();
        for Reference { from, kind, place, .. } in self.callers() {
            let line = self.view.line(self.analysis, place).unwrap_or_default();
            table.row([(PLAIN, from.words()), (PLAIN, kind.words()), (PLAIN, line.words())]);
        }
        table
    }

    fn context(&self) -> Table {
        let context = &self.launch.context;
        let mut table = Table::indented();
        for item in &context.instructions {
            let answer = item
                .left_out
                .as_ref()
                .map_or_else(|| say!(explain_in_context), |why| say!(explain_left_out_because, why));
            table.row([(PLAIN, self.view.file(&item.name).words()), (PLAIN, answer)]);
        }
        let git = &context.git_status;
        let answer = if git.value {
            say!(explain_in_context)
        } else {
            say!(explain_left_out_from, origin = self.origin(&git.origin))
        };
        table.row([(PLAIN, say!(explain_git_status)), (PLAIN, answer)]);
        table
    }

    fn origin(&self, origin: &Origin) -> Message {
        say!(explain_from, origin = self.view.origin(self.analysis, origin))
    }

    fn json(&self) -> Explain<'_> {
        let Self { view, analysis, agent, launch } = self;
        let candidate = |value: String, origin: &Origin| Candidate {
            value,
            origin: view.text(origin),
            at: Line::of(view, analysis, origin.place()),
        };
        let row = |Row { field, value, .. }| {
            let beaten = value.beaten.iter().map(|beaten| BeatenValue {
                loser: candidate(view.text(&beaten.value), &beaten.origin),
                reason: view.text(&beaten.reason),
            });
            (field, EffectiveValue { beaten: beaten.collect(), winner: candidate(value.value, &value.origin) })
        };
        let caller = |reference: &Reference| Caller {
            from: view.text(&*reference.from),
            file: view.file(&reference.place.file),
            line: analysis.position(&reference.place).line,
        };
        let permissions = view.permissions(analysis, Some(*agent));
        Explain {
            version: VERSION,
            claude_code: analysis.release().version(),
            starts: analysis.starts(),
            agent: Definition::of(view, *agent),
            definitions: analysis.ladder(agent.name()).map(|it| Definition::of(view, it)).collect(),
            values: self.rows().into_iter().map(row).collect(),
            can: Capability::ALL.iter().map(|&it| (it, permissions.allowance(it).level > Level::Never)).collect(),
            access: Access::of(&permissions),
            caveats: Caveats::of(view, analysis, &permissions),
            tools: self.granted().granted.to_vec(),
            callers: self.callers().map(caller).collect(),
            launch: json::Launch::of(launch),
            teammate: agent.as_teammate().map(|(launch, _)| json::Launch::of(&launch)),
            assumptions: view.assumptions(analysis, &self.launch.assumptions()),
        }
    }
}
