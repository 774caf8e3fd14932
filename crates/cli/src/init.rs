//! `init`: gives a repository its `whichagent.toml`, and on request a workflow and a pre-commit hook.

mod expectations;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use whichagent_core::setup::{behind_links, repository_of};
use whichagent_words::Message;

use crate::Outcome;
use crate::cli::Session;
use crate::here::{Audience, Here};
use crate::output::{self, Output};

const TEAM_FILE: &str = "whichagent.toml";
const WORKFLOW: &str = ".github/workflows/whichagent.yml";
const PRE_COMMIT: &str = ".pre-commit-config.yaml";
/// An item of `repos`. It runs the installed command, so it needs no address.
const PRE_COMMIT_ITEM: &str = "  - repo: local
    hooks:
      - id: whichagent
        name: whichagent
        entry: whichagent check --allow-empty .
        language: system
        pass_filenames: false
        always_run: true
";

#[derive(Args)]
pub(crate) struct Options {
    #[arg(long, help = say!(init_workflow_flag).to_string())]
    workflow: bool,
    #[arg(long, value_name = "USES", value_parser = action, help = say!(init_action_flag).to_string())]
    action: Option<String>,
    #[arg(long, help = say!(init_pre_commit_flag).to_string())]
    pre_commit: bool,
    #[arg(long, help = say!(init_no_input_flag).to_string())]
    no_input: bool,
}

/// What is written beside the team's file.
struct Extras {
    /// The Action that the workflow uses.
    workflow: Option<String>,
    pre_commit: bool,
}

pub(crate) fn run(options: &Options, out: &mut Output) -> Result<Outcome> {
    let here = Here::without_team(&Session::default(), Audience::People)?;
    let repository = repository_of(&*here.disk, &here.start.cwd);
    let folder = Folder { here: &here, root: repository.unwrap_or(&here.start.cwd).into() };
    let is_asked = options.leave_it_open() && repository.is_some() && has_person();

    // All that can be refused comes before the first file is written.
    let team_file = folder.lacks(TEAM_FILE).then(|| expectations::of(&folder.root)).transpose()?;
    let extras = if is_asked { Extras::asked(&folder)? } else { Extras::flagged(options)? };

    let mut lines = vec![match team_file {
        Some(file) => say!(init_wrote_team_file, file = folder.create(TEAM_FILE, &file.text)?, count = file.count),
        None => folder.kept(TEAM_FILE),
    }];
    match &extras.workflow {
        Some(uses) if folder.lacks(WORKFLOW) => {
            lines.push(say!(init_wrote_workflow, file = folder.create(WORKFLOW, &workflow(uses))?));
        }
        Some(_) => lines.push(folder.kept(WORKFLOW)),
        None if !is_asked && folder.lacks(WORKFLOW) => lines.push(match published_action() {
            Some(_) => say!(init_offer_workflow),
            None => say!(init_offer_workflow_with_action),
        }),
        None => {}
    }
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    if extras.pre_commit {
        add_pre_commit_hook(&folder, out)?;
    } else if !is_asked && !folder.has_pre_commit_hook() {
        writeln!(out, "{}", say!(init_offer_pre_commit))?;
    }
    Ok(Outcome::Clean)
}

impl Options {
    fn leave_it_open(&self) -> bool {
        !(self.no_input || self.workflow || self.action.is_some() || self.pre_commit)
    }
}

impl Extras {
    fn flagged(options: &Options) -> Result<Self> {
        let workflow = match &options.action {
            None if options.workflow => Some(published_action().context(say!(init_no_published_action))?),
            named => named.clone(),
        };
        Ok(Self { workflow, pre_commit: options.pre_commit })
    }

    fn asked(folder: &Folder) -> Result<Self> {
        let workflow = match folder.lacks(WORKFLOW) && agrees(&say!(init_ask_workflow))? {
            true if published_action().is_none() => ask_for_action()?,
            true => published_action(),
            false => None,
        };
        Ok(Self { workflow, pre_commit: !folder.has_pre_commit_hook() && agrees(&say!(init_ask_pre_commit))? })
    }
}

fn has_person() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

fn ask(question: &Message) -> io::Result<String> {
    output::prompt(question);
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(answer.trim().into())
}

fn agrees(question: &Message) -> io::Result<bool> {
    Ok(matches!(&*ask(question)?.to_lowercase(), "y" | "yes"))
}

fn ask_for_action() -> io::Result<Option<String>> {
    loop {
        let typed = ask(&say!(init_ask_action))?;
        match action(&typed) {
            _ if typed.is_empty() => return Ok(None),
            Ok(uses) => return Ok(Some(uses)),
            Err(why) => output::error(why),
        }
    }
}

/// The Action of this version, if the project has a repository on GitHub.
fn published_action() -> Option<String> {
    let repository = env!("CARGO_PKG_REPOSITORY").strip_prefix("https://github.com/")?;
    Some(format!("{repository}@v{}", env!("CARGO_PKG_VERSION")))
}

/// What a step's `uses` takes: a repository at a revision, or a folder of this one.
fn action(typed: &str) -> Result<String, Message> {
    let is_plain = typed.chars().all(|it| it.is_ascii_alphanumeric() || "-_./@".contains(it));
    let is_repository =
        typed.split_once('@').is_some_and(|(name, revision)| name.contains('/') && !revision.is_empty());
    if is_plain && (is_repository || typed.starts_with("./")) { Ok(typed.into()) } else { Err(say!(init_bad_action)) }
}

fn workflow(uses: &str) -> String {
    let submodules = if uses.starts_with("./") { "        with:\n          submodules: true\n" } else { "" };
    format!(
        "name: whichagent
on: pull_request
permissions:
  contents: read
jobs:
  agents:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
{submodules}      - uses: {uses}
"
    )
}

fn add_pre_commit_hook(folder: &Folder, out: &mut impl Write) -> Result<()> {
    let said = if folder.lacks(PRE_COMMIT) {
        say!(init_wrote_pre_commit, file = folder.create(PRE_COMMIT, &format!("repos:\n{PRE_COMMIT_ITEM}"))?)
    } else if folder.has_pre_commit_hook() {
        folder.kept(PRE_COMMIT)
    } else {
        let advice = say!(init_add_to_pre_commit, file = folder.shown(PRE_COMMIT));
        return Ok(write!(out, "{advice}\n\n{PRE_COMMIT_ITEM}")?);
    };
    Ok(writeln!(out, "{said}")?)
}

/// The repository's root, or outside git the working folder.
struct Folder<'a> {
    here: &'a Here,
    root: PathBuf,
}

impl Folder<'_> {
    /// A link that leads nowhere is there too.
    fn lacks(&self, file: &str) -> bool {
        self.root.join(file).symlink_metadata().is_err()
    }

    fn has_pre_commit_hook(&self) -> bool {
        let config = self.here.disk.read(&self.root.join(PRE_COMMIT), whichagent_core::limits::FILE_BYTES);
        config.is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains("id: whichagent"))
    }

    fn shown(&self, file: &str) -> String {
        output::plain(&self.here.show(&self.root.join(file))).into()
    }

    fn kept(&self, file: &str) -> Message {
        say!(init_kept, file = self.shown(file))
    }

    /// Writes a new file, and returns its path as it is shown.
    fn create(&self, file: &str, text: &str) -> Result<String> {
        let (path, disk) = (self.root.join(file), &*self.here.disk);
        let is_inside = behind_links(disk, &path).starts_with(behind_links(disk, &self.root));
        ensure!(is_inside, say!(init_leads_outside, file = self.shown(file)));
        create_new(&path, text).with_context(|| say!(init_cannot_write, file = self.shown(file)))?;
        Ok(self.shown(file))
    }
}

fn create_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}
