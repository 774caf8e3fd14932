//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use whichagent_core::{Release, ReleaseChoice, ReleaseFit};
use whichagent_words::Message;

use crate::here::Audience;
use crate::output;

#[derive(Parser)]
#[command(name = "whichagent", version, long_version = long_version(), max_term_width = 100)]
#[command(about = say!(cli_about).to_string(), long_about = say!(cli_long_about).to_string())]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[arg(help = say!(cli_directory).to_string())]
    #[arg(short = 'C', long, global = true, value_name = "DIR", display_order = 100)]
    pub(crate) directory: Option<PathBuf>,
    #[arg(long, global = true, display_order = 101, help = say!(cli_show_secrets).to_string())]
    pub(crate) show_secrets: bool,
    #[arg(long, global = true, display_order = 102, help = say!(language_flag).to_string())]
    #[arg(value_name = "LANG", value_parser = crate::language::named)]
    lang: Option<whichagent_words::Language>,
    #[command(flatten)]
    pub(crate) color: colorchoice_clap::Color,
}

fn try_examples() -> String {
    let examples = [
        "whichagent try 'git push'",
        "whichagent try .env --agent reviewer",
        "whichagent try 'Edit(src/main.rs)' -- -p --permission-mode acceptEdits",
    ];
    format!("{}\n  {}", say!(cli_examples), examples.join("\n  "))
}

fn long_version() -> String {
    say!(cli_long_version, version = env!("CARGO_PKG_VERSION"), latest = Release::latest(), oldest = Release::oldest())
        .to_string()
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = say!(cli_check).to_string())]
    #[command(after_help = say!(cli_check_exit_status).to_string())]
    Check(Check),
    #[command(about = say!(cli_list).to_string())]
    List {
        #[command(flatten)]
        paths: Paths,
        #[command(flatten)]
        detail: Detail,
        #[arg(help = say!(cli_format).to_string())]
        #[arg(long, value_enum, default_value_t = Listing::Text)]
        format: Listing,
        #[command(flatten)]
        session: Session,
    },
    #[command(about = say!(cli_explain).to_string())]
    Explain {
        #[arg(help = say!(cli_explain_name).to_string())]
        name: String,
        #[command(flatten)]
        paths: Paths,
        #[arg(help = say!(cli_format).to_string())]
        #[arg(long, value_enum, default_value_t = Listing::Text)]
        format: Listing,
        #[command(flatten)]
        session: Session,
    },
    #[command(about = say!(cli_try).to_string())]
    #[command(after_help = try_examples())]
    Try(Try),
    #[command(about = say!(runs_about).to_string())]
    Runs(Runs),
    #[command(about = say!(cli_diff).to_string())]
    #[command(after_help = say!(cli_diff_exit_status).to_string())]
    Diff(Diff),
    #[command(about = say!(cli_test).to_string())]
    Test {
        #[arg(help = say!(cli_test_paths).to_string())]
        #[arg(value_name = "PATH", conflicts_with_all = ["workspace", "flags"])]
        paths: Vec<PathBuf>,
        #[arg(help = say!(cli_format).to_string())]
        #[arg(long, value_enum, default_value_t = Tests::Text)]
        format: Tests,
        #[command(flatten)]
        session: Session,
    },
    #[command(about = say!(cli_init).to_string())]
    Init(crate::init::Options),
    #[command(about = say!(cli_hook).to_string())]
    Hook(Session),
    #[command(about = say!(cli_compare).to_string())]
    Compare {
        #[arg(value_parser = release, help = say!(cli_compare_before).to_string())]
        before: Option<String>,
        #[arg(value_parser = release, help = say!(cli_compare_after).to_string())]
        after: Option<String>,
        #[arg(long, conflicts_with = "before", help = say!(cli_compare_timeline).to_string())]
        timeline: bool,
        #[arg(long, value_name = "NAME", help = say!(cli_compare_agent).to_string())]
        agent: Option<String>,
        #[arg(help = say!(cli_format).to_string())]
        #[arg(long, value_enum, default_value_t = Listing::Text)]
        format: Listing,
        #[command(flatten)]
        session: Session,
    },
    #[command(about = say!(cli_open).to_string())]
    Open(Open),
    #[command(about = say!(cli_export).to_string())]
    Export(Export),
    #[command(about = say!(cli_link).to_string())]
    Link {
        #[command(flatten)]
        site: Site,
        #[command(flatten)]
        export: Export,
    },
    #[command(about = say!(cli_link_docs).to_string())]
    LinkDocs {
        #[arg(value_name = "PATH", required = true, help = say!(cli_link_docs_paths).to_string())]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        site: Site,
    },
    #[command(about = say!(cli_lsp).to_string())]
    Lsp(Lsp),
    #[command(about = say!(cli_rule).to_string())]
    Rule {
        #[arg(help = say!(cli_rule_id).to_string())]
        id: Option<String>,
    },
    #[command(about = say!(cli_schema).to_string())]
    Schema {
        #[arg(value_enum, value_name = "NAME", help = say!(cli_schema_of).to_string())]
        of: Described,
    },
    #[command(about = say!(cli_predict).to_string())]
    Predict {
        #[arg(value_name = "FILE", help = say!(cli_predict_files).to_string())]
        files: Vec<PathBuf>,
        #[arg(help = say!(cli_predict_claude_code).to_string())]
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
    Runs,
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
    #[arg(help = say!(cli_base_url).to_string())]
    #[arg(long, value_name = "URL", env = "WHICHAGENT_BASE_URL", default_value = BASE_URL, value_parser = base_url)]
    pub(crate) base_url: String,
}

impl Site {
    pub(crate) fn is_local(&self) -> bool {
        ["http://localhost", "http://127.0.0.1", "file:"].iter().any(|local| self.base_url.starts_with(local))
    }

    pub(crate) fn warn_if_local(&self) {
        if self.is_local() {
            output::note(say!(cli_local_site, url = self.base_url));
        }
    }
}

/// The site that the build names, or else the `homepage` of Cargo.toml, or else where `scripts/serve` listens.
const BASE_URL: &str = match (option_env!("WHICHAGENT_BASE_URL"), env!("CARGO_PKG_HOMEPAGE")) {
    (Some(url), _) if !url.is_empty() => url,
    (_, homepage) if !homepage.is_empty() => homepage,
    _ => "http://localhost:8080/",
};

fn base_url(url: &str) -> Result<String, Message> {
    if !["https://", "http://", "file://"].iter().any(|scheme| url.starts_with(scheme)) {
        return Err(say!(cli_url_without_scheme));
    }
    if url.contains('#') {
        return Err(say!(cli_url_with_fragment));
    }
    Ok(url.into())
}

/// A version that we do not know is let through, and gets the nearest release.
fn release(typed: &str) -> Result<String, Message> {
    let (oldest, latest) = (Release::oldest(), Release::latest());
    if typed == "latest" {
        return Ok(latest.version().into());
    }
    match ReleaseChoice::of(Some(typed)).fit {
        ReleaseFit::Unreadable | ReleaseFit::Latest => Err(say!(cli_unreadable_release, oldest, latest)),
        _ => Ok(typed.into()),
    }
}

/// Which set-up is meant.
#[derive(Args, Clone, Default)]
pub(crate) struct Session {
    #[arg(help = say!(cli_session_workspace).to_string())]
    #[arg(long, value_name = "FILE", display_order = 90)]
    pub(crate) workspace: Option<PathBuf>,
    #[arg(help = say!(cli_session_claude_code).to_string())]
    #[arg(long, value_name = "VERSION", value_parser = release, display_order = 89)]
    pub(crate) claude_code: Option<String>,
    #[arg(help = say!(cli_session_managed_dir).to_string())]
    #[arg(long, value_name = "DIR", env = "WHICHAGENT_MANAGED_DIR", display_order = 91)]
    pub(crate) managed_dir: Option<PathBuf>,
    #[arg(last = true, value_name = "CLAUDE_FLAGS", help = say!(cli_session_flags).to_string())]
    pub(crate) flags: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Paths {
    #[arg(value_name = "PATH", conflicts_with = "workspace", help = say!(cli_paths).to_string())]
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Detail {
    #[arg(long, help = say!(cli_all).to_string())]
    pub(crate) all: bool,
}

#[derive(Args, Clone)]
pub(crate) struct Lsp {
    #[arg(long, help = say!(cli_lsp_stdio).to_string())]
    stdio: bool,
    #[arg(help = say!(cli_session_claude_code).to_string())]
    #[arg(long, value_name = "VERSION", value_parser = release)]
    pub(crate) claude_code: Option<String>,
    #[arg(help = say!(cli_session_managed_dir).to_string())]
    #[arg(long, value_name = "DIR", env = "WHICHAGENT_MANAGED_DIR")]
    pub(crate) managed_dir: Option<PathBuf>,
    #[arg(last = true, value_name = "CLAUDE_FLAGS", help = say!(cli_session_flags).to_string())]
    pub(crate) flags: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Try {
    #[arg(value_name = "USE", help = say!(cli_try_typed).to_string())]
    pub(crate) typed: String,
    #[command(flatten)]
    pub(crate) paths: Paths,
    #[arg(long, value_name = "NAME", help = say!(cli_try_agent).to_string())]
    pub(crate) agent: Option<String>,
    #[arg(long, help = say!(cli_try_tool).to_string())]
    pub(crate) tool: Option<String>,
    #[command(flatten)]
    pub(crate) detail: Detail,
    #[arg(long, value_enum, default_value_t = Listing::Text, help = say!(cli_format).to_string())]
    pub(crate) format: Listing,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Args)]
pub(crate) struct Runs {
    #[arg(help = say!(runs_name).to_string())]
    pub(crate) name: Option<String>,
    #[arg(long, value_name = "WHEN", value_parser = crate::runs::since, help = say!(runs_since).to_string())]
    pub(crate) since: Option<whichagent_runs::Time>,
    #[arg(long, help = say!(runs_all_projects).to_string())]
    pub(crate) all_projects: bool,
    #[arg(long, requires = "unsafe_fixes", help = say!(runs_fix).to_string())]
    pub(crate) fix: bool,
    #[arg(long, requires = "fix", help = say!(runs_unsafe_fixes).to_string())]
    unsafe_fixes: bool,
    #[arg(long, value_enum, default_value_t = Listing::Text, help = say!(cli_format).to_string())]
    pub(crate) format: Listing,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Args)]
pub(crate) struct Diff {
    #[arg(conflicts_with = "workspace", help = say!(cli_diff_base).to_string())]
    pub(crate) base: String,
    #[arg(value_name = "PATH", help = say!(cli_diff_paths).to_string())]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(help = say!(cli_diff_accept).to_string())]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub(crate) accept: Vec<String>,
    #[arg(long, value_enum, default_value_t = Review::Text, help = say!(cli_format).to_string())]
    pub(crate) format: Review,
    #[command(flatten)]
    pub(crate) site: Site,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Args)]
pub(crate) struct Open {
    #[command(flatten)]
    pub(crate) paths: Paths,
    #[arg(short, long, value_name = "FILE", value_parser = html_file, help = say!(cli_open_output).to_string())]
    pub(crate) output: Option<PathBuf>,
    #[arg(long, help = say!(cli_open_no_browser).to_string())]
    pub(crate) no_browser: bool,
    #[arg(long, value_name = "FILE", env = "WHICHAGENT_PAGE", help = say!(cli_open_page).to_string())]
    pub(crate) page: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) session: Session,
}

/// A browser knows a page by this ending, and it keeps a slip of the keyboard from replacing an agent.
fn html_file(path: &str) -> Result<PathBuf, Message> {
    if path.ends_with(".html") { Ok(path.into()) } else { Err(say!(cli_open_output_not_html)) }
}

#[derive(Args)]
pub(crate) struct Export {
    #[command(flatten)]
    pub(crate) paths: Paths,
    #[arg(long, help = say!(cli_export_no_prompts).to_string())]
    pub(crate) no_prompts: bool,
    #[arg(long, help = say!(cli_export_include_linked).to_string())]
    pub(crate) include_linked: bool,
    #[arg(short, long, help = say!(cli_export_verbose).to_string())]
    pub(crate) verbose: bool,
    #[command(flatten)]
    pub(crate) session: Session,
}

#[derive(Args)]
pub(crate) struct Check {
    #[arg(help = say!(cli_check_paths).to_string())]
    #[arg(value_name = "PATH", conflicts_with = "workspace")]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(help = say!(cli_check_format).to_string())]
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(crate) format: Format,
    #[arg(long, help = say!(cli_check_strict).to_string())]
    pub(crate) strict: bool,
    #[arg(long, help = say!(cli_check_allow_empty).to_string())]
    pub(crate) allow_empty: bool,
    #[arg(long, conflicts_with = "workspace", help = say!(cli_check_fix).to_string())]
    pub(crate) fix: bool,
    #[arg(long, help = say!(cli_check_unsafe_fixes).to_string())]
    pub(crate) unsafe_fixes: bool,
    #[arg(long, conflicts_with = "format", help = say!(cli_check_diff).to_string())]
    pub(crate) diff: bool,
    #[arg(help = say!(cli_check_ignore).to_string())]
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    pub(crate) ignore: Vec<String>,
    #[arg(short, long, help = say!(cli_check_quiet).to_string())]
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
    #[value(help = say!(cli_format_text).to_string())]
    Text,
    #[value(help = say!(cli_format_concise).to_string())]
    Concise,
    #[value(help = say!(cli_format_json).to_string())]
    Json,
    #[value(help = say!(cli_format_github).to_string())]
    Github,
    #[value(help = say!(cli_format_sarif).to_string())]
    Sarif,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Tests {
    Text,
    Json,
    #[value(help = say!(cli_format_github).to_string())]
    Github,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Review {
    Text,
    Json,
    #[value(help = say!(cli_format_github).to_string())]
    Github,
    #[value(help = say!(cli_format_markdown).to_string())]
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
            Self::Github | Self::Sarif => Audience::GitHub,
        }
    }
}
