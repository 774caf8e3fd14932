//! `open`: the set-up in the playground, as one file that needs no host.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use etcetera::BaseStrategy;
use serde::Serialize;
use tempfile::NamedTempFile;
use whichagent_core::link::{Link, NoLink};
use whichagent_core::setup::Linked;
use whichagent_core::share::{Private, PutBack};
use whichagent_core::{Workspace, analyze};

use crate::cli::Open;
use crate::here::{Audience, Here, spelt};
use crate::output::{self, Output};
use crate::view::View;
use crate::{Outcome, mask};

/// The site in one file. It is empty unless `WHICHAGENT_PAGE` named one for the build.
const CARRIED_PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));
/// What `scripts/offline.js` marks that file with.
const OFFLINE_MARK: &str = "<html data-offline ";
/// The page's Content-Security-Policy allows no script but its own after this tag, so ours goes before it.
const POLICY: &str = r#"<meta http-equiv="Content-Security-Policy""#;

pub(crate) fn run(options: &Open, shows_secrets: bool, out: &mut Output) -> Result<Outcome> {
    let page = read_page(options.page.as_deref())?;
    let here = Here::new(&options.session, &options.paths.paths, Audience::People)?;
    let mut setup = here.read(&options.session, &options.paths.paths)?;
    setup.look_for_named_files(&*here.disk, &analyze(&setup.workspace));
    let view = View::new(&here, &setup);
    let outcome = view.report_gaps();

    let page = with_arrival(&page, &Arrival::of(to_show(&view, shows_secrets))?)?;
    let file = options.output.clone().map_or_else(in_cache, |file| Ok(path::absolute(file)?))?;
    write_privately(&file, &page).with_context(|| say!(open_cannot_write, file = here.show(&file)))?;
    writeln!(out.exact()?, "{}", output::plain(&file.display().to_string()))?;
    out.flush()?;
    if shows_secrets {
        output::note(say!(open_holds_secrets));
    }
    if !options.no_browser {
        output::note(if start_browser(&file).is_ok() { say!(open_started) } else { say!(open_no_browser) });
    }
    Ok(outcome)
}

fn read_page(given: Option<&Path>) -> Result<Cow<'static, str>> {
    let Some(file) = given else {
        ensure!(!CARRIED_PAGE.is_empty(), say!(open_no_page));
        return Ok(CARRIED_PAGE.into());
    };
    Ok(fs::read_to_string(file).with_context(|| say!(open_cannot_read_page, file = spelt(file)))?.into())
}

/// The text of every file, since it stays on this machine, but no secret or private value unless they were asked for.
fn to_show(view: &View, shows_secrets: bool) -> Workspace {
    let copy = |choices: &_| view.setup.shareable(&view.here.start, Linked::Include, choices);
    let mut choices = mask::choices(false);
    if shows_secrets {
        choices.put_back = PutBack::all();
    } else {
        for text in copy(&choices).items.iter().filter(|item| item.what == Private::Text) {
            choices.put_back.set(text, true);
        }
    }
    let shown = copy(&choices);
    for file in shown.private.iter().map(|file| view.file(file)) {
        output::note(say!(export_private_file, file));
    }
    let masked = shown.items.iter().filter(|item| !item.is_put_back).count();
    if masked > 0 {
        output::note(say!(open_masked, count = masked));
    }
    let folder = view.setup.project_root().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned());
    let mut workspace = shown.workspace;
    workspace.name = workspace.name.or(folder);
    workspace
}

/// What `open/arrive.js` hands to the page.
#[derive(Serialize)]
struct Arrival {
    /// The fragment of the link that the page starts at. A browser stores a link's workspace only once it is edited.
    fragment: String,
    /// A workspace that is too large for a link, as an export to drop on the page.
    export: Option<String>,
}

impl Arrival {
    fn of(workspace: Workspace) -> Result<Self> {
        let link = Link::new(workspace);
        match link.to_url("") {
            Ok(fragment) => Ok(Self { fragment, export: None }),
            Err(NoLink::TooLong(_)) => {
                output::note(say!(open_as_draft));
                Ok(Self { fragment: Link::default().to_fragment(), export: Some(link.workspace.to_json()) })
            }
            Err(error) => Err(anyhow!(say!(export_too_large, error, advice = say!(export_name_fewer_paths)))),
        }
    }
}

fn with_arrival(page: &str, arrival: &Arrival) -> Result<String> {
    let policy = page.find(POLICY).filter(|at| page[..*at].contains(OFFLINE_MARK)).context(say!(open_not_the_page))?;
    // Without a `<`, no text of a file can end the element.
    let json = serde_json::to_string(arrival)?.replace('<', "\\u003c");
    let (before, after) = page.split_at(policy);
    let script = include_str!("open/arrive.js");
    Ok(format!(
        r#"{before}<script id="arrival" type="application/json">{json}</script><script>{script}</script>{after}"#
    ))
}

/// Always the same file, because Firefox keeps drafts by a file's path. So each run also removes the last one's copy.
fn in_cache() -> Result<PathBuf> {
    let folder = etcetera::choose_base_strategy().context(say!(open_no_cache))?.cache_dir().join("whichagent");
    fs::create_dir_all(&folder).with_context(|| say!(open_cannot_write, file = spelt(&folder)))?;
    Ok(folder.join("playground.html"))
}

/// A temporary file is its owner's alone from the start, whatever the umask and whatever file it replaces.
fn write_privately(file: &Path, text: &str) -> io::Result<()> {
    let mut new = NamedTempFile::new_in(file.parent().unwrap_or(file))?;
    new.write_all(text.as_bytes())?;
    new.persist(file)?;
    Ok(())
}

fn start_browser(file: &Path) -> io::Result<()> {
    match env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
        Some(browser) => ::open::with_detached(file, browser),
        None => ::open::that_detached(file),
    }
}
