//! The `whichagent` command: reads the disk into a workspace, and prints what the core says of it.

#[macro_use]
extern crate whichagent_words;

mod access;
mod actors;
mod assumptions;
mod changes;
mod check;
mod cli;
mod compare;
mod cores;
mod diff;
mod disk;
mod docs;
mod expect;
mod explain;
mod export;
mod footnotes;
mod github;
mod here;
mod init;
mod json;
mod language;
mod lessons;
mod list;
mod lsp;
mod mask;
mod open;
mod output;
mod overwrite;
mod predict;
mod rule;
mod runs;
mod schema;
mod table;
mod try_use;
mod usage;
mod verdicts;
mod view;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};

use cli::{Cli, Command};
use output::Output;

whichagent_words::catalogue!();

/// How a command that could do its work ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Clean,
    Failed,
}

impl Outcome {
    fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Clean }
    }
}

fn main() -> ExitCode {
    language::choose();
    let cli = usage::parse();
    cli.color.write_global();
    if cli.show_secrets {
        mask::show_secrets();
    }
    match run(&cli) {
        Ok(Outcome::Clean) => ExitCode::SUCCESS,
        Ok(Outcome::Failed) => ExitCode::from(1),
        Err(error) => {
            output::error(format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run(cli: &Cli) -> Result<Outcome> {
    if let Some(folder) = &cli.directory {
        std::env::set_current_dir(folder)
            .with_context(|| say!(main_cannot_enter, folder = folder.display().to_string()))?;
    }
    let out = &mut Output::new();
    let outcome = match &cli.command {
        Command::Check(options) => check::run(options, out),
        Command::List { paths, detail, format, session } => list::run(session, &paths.paths, *detail, *format, out),
        Command::Explain { name, paths, format, session } => explain::run(session, &paths.paths, name, *format, out),
        Command::Compare { timeline: true, agent, format, session, .. } => {
            compare::timeline(session, agent.as_deref(), *format, out)
        }
        Command::Compare { before, after, agent, format, session, .. } => {
            compare::run(session, before.as_deref(), after.as_deref(), agent.as_deref(), *format, out)
        }
        Command::Try(options) => try_use::run(options, out),
        Command::Runs(options) => runs::run(options, out),
        Command::Diff(options) => diff::run(options, out),
        Command::Test { paths, format, session } if paths.is_empty() => expect::run(session, *format, out),
        Command::Test { paths, format, session } => docs::test(session, paths, *format, out),
        Command::LinkDocs { paths, site } => docs::link(paths, site, out),
        Command::Init(options) => init::run(options, out),
        Command::Hook(session) => check::hook::run(session, out),
        Command::Export(options) => export::export(options, out),
        Command::Link { site, export } => export::link(site, export, out),
        Command::Open(options) => open::run(options, cli.show_secrets, out),
        Command::Lsp(options) => lsp::run(options, out),
        Command::Rule { id } => rule::run(id.as_deref(), out),
        Command::Schema { of } => schema::run(*of, out.exact()?),
        Command::Predict { files, claude_code } => predict::run(files, claude_code.as_deref(), out.exact()?),
    };
    out.flush()?;
    outcome
}
