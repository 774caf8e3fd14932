//! `export` and `link`: the set-up, cut down to what may be shared.

use std::io::Write;

use anyhow::Result;
use whichagent_core::link::{self, Link};
use whichagent_core::setup::Report;
use whichagent_core::setup::{Linked, Shareable};
use whichagent_core::{Workspace, analyze, secrets};

use crate::Outcome;
use crate::cli::{Export, Site};
use crate::here::{Audience, Here};
use crate::output::{self, count};
use crate::view::View;

/// Chat tools cut a longer link.
const CHAT_LIMIT: usize = 2_000;

pub(crate) fn export(options: &Export, out: &mut impl Write) -> Result<Outcome> {
    let (workspace, outcome) = shareable(options)?;
    output::write_json(&workspace.to_json(), out)?;
    Ok(outcome)
}

pub(crate) fn link(site: &Site, options: &Export, out: &mut impl Write) -> Result<Outcome> {
    let (workspace, outcome) = shareable(options)?;
    let mut link = Link::new(workspace);
    link.seen = Some(analyze(&link.workspace).digest());
    let url = format!("{}{}", site.base_url, link.to_fragment());
    if url.len() > CHAT_LIMIT {
        let advice =
            if options.no_prompts { "`whichagent export` makes a file" } else { "--no-prompts makes it shorter" };
        output::note(format!(
            "The link has {} characters, and chat tools stop near {CHAT_LIMIT}: {advice}.",
            url.len()
        ));
    }
    site.warn_if_local();
    writeln!(out, "{url}")?;
    Ok(outcome)
}

/// Reduces the set-up, masks its secrets, and says so on standard error.
fn shareable(options: &Export) -> Result<(Workspace, Outcome)> {
    let here = Here::new(&options.session, &options.paths.paths, Audience::People)?;
    let setup = here.read(&options.session, &options.paths.paths)?;
    let view = View::new(&here, &setup);
    let outcome = view.report_gaps();
    let shareable =
        setup.shareable(&here.start, if options.include_linked { Linked::Include } else { Linked::LeaveOut });
    let workspace = &shareable.workspace;
    let workspace = if options.no_prompts { &link::without_prompts(workspace) } else { workspace };
    let (workspace, masked) = secrets::mask(workspace);
    workspace.check()?;

    if !shareable.taken.is_empty() || setup.project_root().is_some() {
        describe(&view, &shareable, options);
    }
    for finding in masked {
        output::note(format!("Masked {} in {}:{}.", finding.kind, view.file(&finding.file), finding.line));
    }
    Ok((workspace, outcome))
}

fn describe(view: &View, shareable: &Shareable, options: &Export) {
    let Shareable { workspace, taken, linked, private, .. } = shareable;
    let mut report = Report::default();
    report.taken.clone_from(taken);
    report.servers = workspace.mcp.keys().cloned().collect();
    output::note(report);
    if options.verbose {
        taken.iter().for_each(|taken| output::note(format!("  {} as {}", view.file(&taken.path), taken.path)));
    }
    if !workspace.env.is_empty() {
        let names: Vec<&str> = workspace.env.keys().map(String::as_str).collect();
        output::note(format!("Took {}: {}.", count(names.len(), "variable"), names.join(", ")));
    }
    output::note(
        "Reduced every file that is not an agent to what the prediction needs, so do not copy those over your own.",
    );
    for file in linked.iter().map(|file| view.file(file)) {
        output::note(format!("Left out {file}: a link leads out of the repository. --include-linked takes it."));
    }
    for file in private.iter().map(|file| view.file(file)) {
        output::note(format!("Left out {file}: it is a link to a file that is no agent, and may be private."));
    }
    output::note(
        "Left out all else: credentials, transcripts, other settings and variables, and how servers are started.",
    );
}
