//! `explain`: one agent's definitions, and where each of its values comes from.

use std::io::Write;

use anyhow::{Result, bail};
use serde_json::{Value, json};
use whichagent_core::{
    Agent, Analysis, CLAUDE_CODE_VERSION, Call, Capability, Launch, Origin, Place, Route, Row, Severity, analyze,
};

use crate::Outcome;
use crate::cli::Listing;
use crate::disk::Setup;
use crate::list::{agent_json, capability_id, print_session};
use crate::output::{self, BOLD, DIM, GREEN, PLAIN, paint, plain, severity_style};
use crate::table::Table;

pub(crate) fn run(setup: &Setup, name: &str, format: Listing, out: &mut impl Write) -> Result<Outcome> {
    let outcome = output::report_unread(setup);
    let analysis = analyze(&setup.workspace);
    let agent = find(setup, &analysis, name)?;
    let explanation = Explanation { setup, analysis: &analysis, agent, launch: agent.launch(&Call::default()) };
    match format {
        Listing::Text => explanation.print(out)?,
        Listing::Json => writeln!(out, "{:#}", explanation.json()?)?,
    }
    Ok(outcome)
}

/// By its name, its file, or any spelling that a call would reach it by.
fn find<'a>(setup: &Setup, analysis: &'a Analysis, name: &str) -> Result<Agent<'a>> {
    let path = setup.here.resolve(name.as_ref());
    let is_in_file =
        |agent: &Agent| agent.file().is_some_and(|file| file == name || setup.on_disk(file).as_ref() == Some(&path));
    let found = (analysis.winner(name).or_else(|| analysis.ladder(name).next()))
        .or_else(|| analysis.agents().find(is_in_file))
        .or_else(|| analysis.winner(&analysis.call(&Call::to(name)).ok()?.agent));
    if let Some(agent) = found {
        return Ok(agent);
    }
    let is_near = |agent: &Agent| {
        let short = agent.name().rsplit(':').next().unwrap_or_default();
        strsim::jaro(short, name) > 0.85 || agent.file().is_some_and(|file| file.ends_with(&format!("/{name}.md")))
    };
    match analysis.agents().find(is_near) {
        Some(near) => bail!("no agent is named `{name}`; did you mean `{}`?", near.name()),
        None => bail!("no agent is named `{name}`; `whichagent list` shows them all"),
    }
}

struct Explanation<'a> {
    setup: &'a Setup,
    analysis: &'a Analysis,
    agent: Agent<'a>,
    launch: Launch,
}

impl Explanation<'_> {
    fn print(&self, out: &mut impl Write) -> Result<()> {
        print_session(self.setup, self.analysis, out)?;
        let verdict = self.agent.verdict();
        let sentence = self.setup.reword(&verdict.sentence);
        let name = plain(self.agent.name());
        writeln!(out, "{}: {}", paint(BOLD, name), paint(severity_style(verdict.severity), plain(&sentence)))?;
        let runs = self.analysis.winner(self.agent.name()) == Some(self.agent);
        let sections = [
            ("Definitions, strongest first", self.ladder()),
            (if runs { "Effective values" } else { "Effective values, if it ran" }, self.values()),
            ("Tools", self.tools()),
            ("It can", self.access()),
            ("Context", self.context()),
        ];
        for (title, table) in sections {
            writeln!(out, "\n{}", paint(BOLD, title))?;
            table.print(out)?;
        }
        for assumption in &self.launch.assumptions {
            writeln!(out, "\n{} {}", paint(BOLD, "Assumed:"), plain(&self.setup.reword(assumption)))?;
        }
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
            let file = rung.file().map(|file| self.setup.show(file)).unwrap_or_default();
            table.row([
                (PLAIN, rung.scope().to_string()),
                (severity_style(standing.severity()), standing.to_string()),
                (PLAIN, file),
            ]);
            if !rung.loads() && rung != self.agent {
                table.row([
                    (DIM, String::new()),
                    (DIM, String::new()),
                    (DIM, self.setup.reword(&rung.verdict().sentence).into()),
                ]);
            }
        }
        table
    }

    fn values(&self) -> Table {
        let mut table = Table::indented();
        for Row { field, value, .. } in self.agent.rows(&self.launch) {
            table.row([
                (PLAIN, field.into()),
                (GREEN, if field == "memory" { self.setup.show(&value.value) } else { value.value }),
                (PLAIN, self.origin(&value.origin)),
            ]);
            for beaten in &value.beaten {
                let why = format!("{}: {}", self.origin(&beaten.origin), self.setup.reword(&beaten.reason));
                table.row([(DIM, String::new()), (DIM, format!("not {}", beaten.value)), (DIM, why)]);
            }
        }
        table
    }

    fn tools(&self) -> Table {
        let tools = &self.launch.tools;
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
        table
    }

    fn access(&self) -> Table {
        let access = self.agent.access();
        let mut table = Table::indented();
        for &capability in Capability::ALL {
            let label = |route: &Route| match route {
                Route::Child(child) => format!("{route}, such as `{child}`"),
                _ => route.to_string(),
            };
            let routes: Vec<String> = access.routes(capability).map(label).collect();
            let answer = if routes.is_empty() { "no".into() } else { format!("yes: {}", routes.join("; ")) };
            table.row([(PLAIN, capability.to_string()), (PLAIN, answer)]);
        }
        table
    }

    fn context(&self) -> Table {
        let context = &self.launch.context;
        let mut table = Table::indented();
        for item in &context.instructions {
            let answer = item.left_out.as_ref().map_or("yes".into(), |why| format!("no, because {why}"));
            table.row([(PLAIN, self.setup.show(&item.name)), (PLAIN, answer)]);
        }
        let git = &context.git_status;
        let answer = if git.value { "yes".into() } else { format!("no, {}", self.origin(&git.origin)) };
        table.row([(PLAIN, "git status".into()), (PLAIN, answer)]);
        table
    }

    fn origin(&self, origin: &Origin) -> String {
        let at = origin.place().and_then(|place| self.line(place)).map(|line| format!(" ({line})"));
        format!("from {origin}{}", at.unwrap_or_default())
    }

    /// A flag or a variable is named by its origin, and needs no line.
    fn line(&self, place: &Place) -> Option<String> {
        let is_file = self.setup.workspace.files.contains_key(&*place.file);
        is_file.then(|| format!("{}:{}", self.setup.show(&place.file), self.analysis.position(place).line))
    }

    fn json(&self) -> Result<Value> {
        let traced = |value: &str, origin: &Origin| {
            let place = origin.place();
            let (file, line) =
                (place.map(|it| self.setup.show(&it.file)), place.map(|it| self.analysis.position(it).line));
            json!({ "value": value, "origin": origin.to_string(), "file": file, "line": line })
        };
        let row = |Row { field, value, .. }| {
            let mut keys = traced(&value.value, &value.origin);
            let beaten = value.beaten.iter().map(|beaten| {
                let mut keys = traced(&beaten.value, &beaten.origin);
                keys["reason"] = beaten.reason.as_str().into();
                keys
            });
            keys["beaten"] = beaten.collect();
            (field, keys)
        };
        let access = self.agent.access();
        Ok(json!({
            "version": 1,
            "claudeCode": CLAUDE_CODE_VERSION,
            "starts": self.analysis.starts(),
            "agent": agent_json(self.setup, self.agent),
            "definitions": self.analysis.ladder(self.agent.name()).map(|it| agent_json(self.setup, it)).collect::<Value>(),
            "values": self.agent.rows(&self.launch).into_iter().map(row).collect::<Value>(),
            "can": Capability::ALL.iter().map(|&it| (capability_id(it), access.can(it))).collect::<Value>(),
            "launch": serde_json::from_str::<Value>(&self.launch.to_json())?,
            "assumptions": self.launch.assumptions,
        }))
    }
}
