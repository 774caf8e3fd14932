//! `explain`: one agent's definitions, and where each of its values comes from.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use whichagent_core::references::Reference;
use whichagent_core::setup::Setup;
use whichagent_core::{Agent, Analysis, Call, Capability, Launch, Origin, Row, Runs, Severity, Tools, analyze, json};

use crate::cli::{Listing, Session};
use crate::here::Here;
use crate::json::explain::{BeatenValue, Caller, Candidate, EffectiveValue, Explain};
use crate::json::list::{Access, Definition};
use crate::json::{Line, VERSION};
use crate::list::print_session;
use crate::output::{self, BOLD, DIM, GREEN, Output, PLAIN, YELLOW, paint, severity_style};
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
    let is_in_file =
        |agent: &Agent| agent.file().is_some_and(|file| file == name || setup.on_disk(file).as_ref() == Some(&path));
    (analysis.winner(name).or_else(|| analysis.ladder(name).next()))
        .or_else(|| analysis.agents().find(is_in_file))
        .or_else(|| analysis.winner(&analysis.call(&Call::to(name)).ok()?.agent))
}

pub(crate) fn find<'a>(view: &View, analysis: &'a Analysis, name: &str) -> Result<Agent<'a>> {
    if let Some(agent) = named(view.here, view.setup, analysis, name) {
        return match view.withheld(agent) {
            Some(link) => Err(anyhow!("`{name}` does not load, and {}", view.why_withheld(link))),
            None => Ok(agent),
        };
    }
    let is_near = |agent: &Agent| {
        let short = view.name(*agent).rsplit(':').next().unwrap_or_default();
        strsim::jaro(short, name) > 0.85 || agent.file().is_some_and(|file| file.ends_with(&format!("/{name}.md")))
    };
    Err(match analysis.agents().find(is_near) {
        Some(near) => anyhow!("no agent is named `{name}`; did you mean `{}`?", view.text(view.name(near))),
        None => anyhow!("no agent is named `{name}`; `whichagent list` shows them all"),
    })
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
        let sentence = self.view.verdict(self.agent);
        let name = self.view.text(self.agent.name());
        writeln!(out, "{}: {}", paint(BOLD, name), paint(severity_style(verdict.severity), sentence))?;
        let outlook = self.agent.outlook();
        if outlook.runs == Runs::Otherwise {
            let consequence = self.view.text(&format!("{}. {}", outlook.headline, outlook.detail));
            writeln!(out, "{}", paint(YELLOW, consequence))?;
        }
        let runs = self.analysis.winner(self.agent.name()) == Some(self.agent);
        let values = match (self.agent.runs_session(), runs) {
            (true, _) => "Effective values, as the main conversation",
            (false, true) => "Effective values",
            (false, false) => "Effective values, if it ran",
        };
        let mut sections = vec![
            ("Definitions, strongest first", self.ladder()),
            (values, self.values()),
            ("Tools", self.tools()),
            ("It can", access::table_of_one(self.view, self.analysis, self.agent)),
        ];
        if !self.agent.runs_session() {
            sections.push(("Context", self.context()));
        }
        if self.callers().next().is_some() {
            sections.push(("Named by", self.callers_table()));
        }
        for (title, table) in sections {
            writeln!(out, "\n{}", paint(BOLD, title))?;
            self.view.print(&table, out)?;
        }
        self.view.print_assumptions(self.analysis, &self.launch.assumptions, out)?;
        let problems = self
            .agent
            .file()
            .map_or(0, |file| self.analysis.diagnostics_in(file).filter(|it| it.severity != Severity::Hint).count());
        if problems > 0 {
            writeln!(out, "\n`whichagent check` reports {} in its file.", output::count(problems, "problem"))?;
        }
        Ok(())
    }

    fn ladder(&self) -> Table {
        let mut table = Table::indented();
        for rung in self.analysis.ladder(self.agent.name()) {
            let standing = rung.standing();
            let file = rung.file().map(|file| self.view.file(file)).unwrap_or_default();
            table.row([
                (PLAIN, rung.scope().to_string()),
                (severity_style(standing.severity()), standing.to_string()),
                (PLAIN, file),
            ]);
            if !rung.loads() && rung != self.agent {
                table.row([(DIM, String::new()), (DIM, String::new()), (DIM, self.view.verdict(rung))]);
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

    fn values(&self) -> Table {
        let mut table = Table::indented();
        for Row { field, value, .. } in self.rows() {
            table.row([
                (PLAIN, field.into()),
                (GREEN, if field == "memory" { self.view.file(&value.value) } else { value.value }),
                (PLAIN, self.origin(&value.origin)),
            ]);
            for beaten in &value.beaten {
                let why = format!("{}: {}", self.origin(&beaten.origin), beaten.reason);
                table.row([(DIM, String::new()), (DIM, format!("not {}", beaten.value)), (DIM, why)]);
            }
        }
        table
    }

    fn tools(&self) -> Table {
        let tools = self.granted();
        let mut table = Table::indented();
        let granted = if tools.granted.is_empty() { "none".into() } else { tools.granted.join(" ") };
        table.row([(PLAIN, "has".into()), (GREEN, granted)]);
        if !tools.unchecked.is_empty() {
            table.row([(PLAIN, "not checked".into()), (PLAIN, tools.unchecked.join(" "))]);
        }
        for step in &tools.steps {
            let origin = step.origin.as_ref().map(|origin| format!(", {}", self.origin(origin))).unwrap_or_default();
            for (verb, names) in [("gained", &step.added), ("lost", &step.removed)] {
                if !names.is_empty() {
                    table.row([(PLAIN, verb.into()), (PLAIN, format!("{}: {}{origin}", names.join(" "), step.cause))]);
                }
            }
        }
        for note in self.agent.file().into_iter().flat_map(|file| self.analysis.notes_in(file)) {
            table.row([(DIM, "note".into()), (DIM, note.message)]);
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
            table.row([(PLAIN, from.to_string()), (PLAIN, kind.to_string()), (PLAIN, line)]);
        }
        table
    }

    fn context(&self) -> Table {
        let context = &self.launch.context;
        let mut table = Table::indented();
        for item in &context.instructions {
            let answer = item.left_out.as_ref().map_or("yes".into(), |why| format!("no, because {why}"));
            table.row([(PLAIN, self.view.file(&item.name)), (PLAIN, answer)]);
        }
        let git = &context.git_status;
        let answer = if git.value { "yes".into() } else { format!("no, {}", self.origin(&git.origin)) };
        table.row([(PLAIN, "git status".into()), (PLAIN, answer)]);
        table
    }

    fn origin(&self, origin: &Origin) -> String {
        format!("from {}", self.view.origin(self.analysis, origin))
    }

    fn json(&self) -> Explain<'_> {
        let Self { view, analysis, agent, launch } = self;
        let candidate = |value: String, origin: &Origin| Candidate {
            value,
            origin: view.text(&origin.to_string()),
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
            from: view.text(&reference.from.to_string()),
            file: view.file(&reference.place.file),
            line: analysis.position(&reference.place).line,
        };
        let permissions = view.permissions(analysis, Some(*agent));
        let routes = permissions.access();
        Explain {
            version: VERSION,
            claude_code: analysis.release().version(),
            starts: analysis.starts(),
            agent: Definition::of(view, *agent),
            definitions: analysis.ladder(agent.name()).map(|it| Definition::of(view, it)).collect(),
            values: self.rows().into_iter().map(row).collect(),
            can: Capability::ALL.iter().map(|&it| (it, routes.can(it))).collect(),
            access: Access::of(&permissions),
            tools: self.granted().granted.iter().map(|tool| &**tool).collect(),
            callers: self.callers().map(caller).collect(),
            launch: json::Launch::of(launch),
            assumptions: view.assumptions(analysis, &launch.assumptions),
        }
    }
}
