//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use whichagent_core::{Release, ReleaseChoice, ReleaseFit};

use crate::here::Audience;
use crate::output;

/// Predicts what Claude Code does with your subagents, and says why.
///
/// It reads the disk as Claude Code would if you started it here in a terminal. Claude Code's own flags may
/// follow `--`. It never runs a hook or a server, and writes only under `check --fix` and `link-docs`.
#[derive(Parser)]
#[command(name = "whichagent", version, long_version = long_version(), max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// Act as if started in DIR
    #[arg(short = 'C', long, global = true, value_name = "DIR", display_order = 100)]
    pub(crate) directory: Option<PathBuf>,
    /// Do not mask secrets, so that a patch applies and JSON is exact
    #[arg(long, global = true, display_order = 101)]
    pub(crate) show_secrets: bool,
    #[command(flatten)]
    pub(crate) color: colorchoice_clap::Color,
}

fn long_version() -> String {
    format!(
        "{} (models Claude Code {}, and the releases back to {})",
        env!("CARGO_PKG_VERSION"),
        Release::latest(),
        Release::oldest()
    )
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Report what Claude Code skips, ignores or misreads
    #[command(after_help = "Exit status: 0 when clean, 1 on errors (or warnings, under --strict), 2 on misuse.")]
    Check(Check),
    /// List the agents, and the definition that wins each name
    List {
        #[command(flatten)]
        paths: Paths,
        /// How to print it
        #[arg(long, value_enum, default_value_t = Listing::Text)]
        format: Listing,
        #[command(flatten)]
        session: Session,
    },
    /// Show one agent's definitions, and each effective value with its origin
    Explain {
        /// The agent's name, or the path of its file
        name: String,
        #[command(flatten)]
        paths: Paths,
        /// How to print it
        #[arg(long, value_enum, default_value_t = Listing::Text)]
        format: Listing,
        #[command(flatten)]
        session: Session,
    },
    /// Ask what becomes of one use of a tool: whether it runs, asks or is denied, and why
    #[command(after_help = "Examples:\n  whichagent try 'git push'\n  whichagent try .env --agent reviewer\n  \
        whichagent try 'Edit(src/main.rs)' -- -p --permission-mode acceptEdits")]
    Try(Try),
    /// Compare this repository's agents with a git revision, a folder or an export, by effect
    #[command(after_help = "Exit status: 1 if an agent's access widens or it stops working, 0 otherwise, 2 on misuse.")]
    Diff(Diff),
    /// Check what the team's whichagent.toml expects, or the examples and links in Markdown; exit 1 if any fails
    Test {
        /// Markdown files, folders of them or playground links; with none, the expectations in whichagent.toml
        #[arg(value_name = "PATH", conflicts_with_all = ["workspace", "flags"])]
        paths: Vec<PathBuf>,
        /// How to print it
        #[arg(long, value_enum, default_value_t = Tests::Text)]
        format: Tests,
        #[command(flatten)]
        session: Session,
    },
    /// Show what changes for this set-up between two releases of Claude Code
    Compare {
        /// The earlier release; the default is the one that is in use here
        #[arg(value_parser = release)]
        before: Option<String>,
        /// The later release; the default is the latest
        #[arg(value_parser = release)]
        after: Option<String>,
        /// List each release that changes anything, newest first
        #[arg(long, conflicts_with = "before")]
        timeline: bool,
        /// How to print it
        #[arg(long, value_enum, default_value_t = Listing::Text)]
        format: Listing,
        #[command(flatten)]
        session: Session,
    },
    /// Print the set-up as a workspace, with secrets masked
    Export(Export),
    /// Print the set-up as a link to the playground, with secrets masked
    Link {
        #[command(flatten)]
        site: Site,
        #[command(flatten)]
        export: Export,
    },
    /// Write a link to the playground under each example in Markdown, or bring it up to date
    LinkDocs {
        /// Markdown files, or folders of them
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        site: Site,
    },
    /// Explain a rule, or list them all
    Rule {
        /// The rule's id, such as `unknown-field`
        id: Option<String>,
    },
    /// Print the JSON Schema of a command's output, of a workspace or of whichagent.toml
    Schema {
        /// What to describe
        #[arg(value_enum, value_name = "NAME")]
        of: Described,
    },
    /// Read workspaces as JSON Lines, and print one prediction a line
    Predict {
        /// Files of one workspace a line, or of one workspace; `-` or none is standard input
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Predict for this release of Claude Code, whatever each workspace names
        #[arg(long, value_name = "VERSION", value_parser = release)]
        claude_code: Option<String>,
    },
}

/// What has a schema.
#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Described {
    Check,
    List,
    Explain,
    Try,
    Diff,
    Test,
    Compare,
    Predict,
    Workspace,
    Config,
}

/// The playground that links open.
#[derive(Args)]
pub(crate) struct Site {
    /// The playground's address
    #[arg(long, value_name = "URL", env = "WHICHAGENT_BASE_URL", default_value = BASE_URL, value_parser = base_url)]
    pub(crate) base_url: String,
}

impl Site {
    pub(crate) fn is_local(&self) -> bool {
        ["http://localhost", "http://127.0.0.1", "file:"].iter().any(|local| self.base_url.starts_with(local))
    }

    pub(crate) fn warn_if_local(&self) {
        if self.is_local() {
            output::note(format!("Others cannot open {}: name a hosted playground with --base-url.", self.base_url));
        }
    }
}

/// A build may name the site that it belongs to. Otherwise it is where `scripts/serve` listens.
const BASE_URL: &str = match option_env!("WHICHAGENT_BASE_URL") {
    Some(url) => url,
    None => "http://localhost:8080/",
};

fn base_url(url: &str) -> Result<String, &'static str> {
    if !["https://", "http://", "file://"].iter().any(|scheme| url.starts_with(scheme)) {
        return Err("it must start with https://, http:// or file://");
    }
    if url.contains('#') {
        return Err("it must have no `#`, since the workspace goes there");
    }
    Ok(url.into())
}

/// A version that we do not know is let through, and gets the nearest release.
fn release(typed: &str) -> Result<String, String> {
    let (oldest, latest) = (Release::oldest(), Release::latest());
    if typed == "latest" {
        return Ok(latest.version().into());
    }
    match ReleaseChoice::of(Some(typed)).fit {
        ReleaseFit::Unreadable | ReleaseFit::Latest => {
            Err(format!("write `latest`, or a version from {oldest} to {latest}"))
        }
        _ => Ok(typed.into()),
    }
}

/// Which set-up is meant.
#[derive(Args)]
pub(crate) struct Session {
    /// Read an export (JSON or zip), a playground link or one folder in place of the whole set-up here
    #[arg(long, value_name = "FILE", display_order = 90)]
    pub(crate) workspace: Option<PathBuf>,
    /// Predict for this release of Claude Code, or `latest`; the default is the installed one, else the latest
    #[arg(long, value_name = "VERSION", value_parser = release, display_order = 89)]
    pub(crate) claude_code: Option<String>,
    /// Take managed settings and agents from DIR, not from this platform's folder
    #[arg(long, value_name = "DIR", env = "WHICHAGENT_MANAGED_DIR", display_order = 91)]
    pub(crate) managed_dir: Option<PathBuf>,
    /// Claude Code's own flags, such as `-p` or `--model opus`
    #[arg(last = true, value_name = "CLAUDE_FLAGS")]
    pub(crate) flags: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Paths {
    /// Files, folders or plugins to read alone, or a playground link; with none, the whole set-up here
    #[arg(value_name = "PATH", conflicts_with = "workspace")]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Try {
    /// A command, a path to read, an address, or `Tool(…)` as a rule would name it. Put it in quotes
    #[arg(value_name = "USE")]
    pub(crate) typed: String,
    #[command(flatten)]
    pub(crate) paths: Paths,
    /// Ask about this agent alone, in full; the default is the main conversation and every agent
    #[arg(long, value_name = "NAME")]
    pub(crate) agent: Option<String>,
    /// The tool that gets USE, such as `Write`; the default is a guess from USE
    #[arg(long)]
    pub(crate) tool: Option<String>,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Listing::Text)]
    pub(crate) format: Listing,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Args)]
pub(crate) struct Diff {
    /// What to compare with: a git revision such as `origin/main`, a folder, an export or a playground link
    #[arg(conflicts_with = "workspace")]
    pub(crate) base: String,
    /// Folders or plugins to compare alone; with none, the whole repository
    #[arg(value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
    /// Pass what changes for this agent, or with `session` for the session (repeat it, or separate with commas)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub(crate) accept: Vec<String>,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Review::Text)]
    pub(crate) format: Review,
    #[command(flatten)]
    pub(crate) site: Site,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Args)]
pub(crate) struct Export {
    #[command(flatten)]
    pub(crate) paths: Paths,
    /// Leave out the agents' prompts
    #[arg(long)]
    pub(crate) no_prompts: bool,
    /// Also take the files behind symbolic links that lead out of the repository
    #[arg(long)]
    pub(crate) include_linked: bool,
    /// Name each file that is taken
    #[arg(short, long)]
    pub(crate) verbose: bool,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Args)]
pub(crate) struct Check {
    /// Files, folders or plugins to check alone, or a playground link; with none, the whole set-up here
    #[arg(value_name = "PATH", conflicts_with = "workspace")]
    pub(crate) paths: Vec<PathBuf>,
    /// How to print the problems
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(crate) format: Format,
    /// Fail on warnings too
    #[arg(long)]
    pub(crate) strict: bool,
    /// Apply the safe fixes
    #[arg(long, conflicts_with = "workspace")]
    pub(crate) fix: bool,
    /// With --fix or --diff, include the fixes that guess, or that could widen access
    #[arg(long)]
    pub(crate) unsafe_fixes: bool,
    /// Print the fixes as a patch and write nothing; exit 1 if there are any
    #[arg(long, conflicts_with = "format")]
    pub(crate) diff: bool,
    /// Neither report nor fix this rule (repeat it, or separate with commas)
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    pub(crate) ignore: Vec<String>,
    /// Neither report nor fix hints
    #[arg(short, long)]
    pub(crate) quiet: bool,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Listing {
    Text,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Format {
    /// Source excerpts with carets
    Text,
    /// One line a problem
    Concise,
    /// One JSON object
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Tests {
    Text,
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Review {
    Text,
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// For a pull request, with links to both sides in the playground
    Markdown,
}

impl Tests {
    pub(crate) fn audience(self) -> Audience {
        match self {
            Self::Text => Audience::People,
            Self::Json => Audience::Programs,
            Self::Github => Audience::GitHub,
        }
    }
}

impl Review {
    pub(crate) fn audience(self) -> Audience {
        match self {
            Self::Text => Audience::People,
            Self::Json => Audience::Programs,
            Self::Github | Self::Markdown => Audience::GitHub,
        }
    }
}

impl Listing {
    pub(crate) fn audience(self) -> Audience {
        match self {
            Self::Text => Audience::People,
            Self::Json => Audience::Programs,
        }
    }
}

impl Format {
    pub(crate) fn audience(self) -> Audience {
        match self {
            Self::Text | Self::Concise => Audience::People,
            Self::Json => Audience::Programs,
            Self::Github => Audience::GitHub,
        }
    }
}
