//! `export` and `link`: the set-up, cut down to what may be shared.

use std::io::Write;

use anyhow::{Result, anyhow};
use whichagent_core::link::{CHAT_LIMIT, Link};
use whichagent_core::setup::Report;
use whichagent_core::setup::{Linked, Shareable};
use whichagent_core::share::{Item, Private};
use whichagent_core::{Source, Workspace, analyze};
use whichagent_words::{Words, commas};

use crate::cli::{Export, Site};
use crate::here::{Audience, Here};
use crate::output::{self, Output};
use crate::view::View;
use crate::{Outcome, mask};

pub(crate) fn export(options: &Export, out: &mut Output) -> Result<Outcome> {
    let (workspace, outcome) = shareable(options)?;
    let mut json = Vec::new();
    output::write_json(&workspace.to_json(), &mut json)?;
    // Escapes make JSON longer than its files, so only these very bytes show whether it can be read back.
    Workspace::from_json(&json).map_err(|error| {
        let advice =
            if options.no_prompts { say!(export_name_fewer_paths) } else { say!(export_smaller_without_prompts) };
        anyhow!(say!(export_unreadable, error, advice))
    })?;
    out.exact()?.write_all(&json)?;
    Ok(outcome)
}

pub(crate) fn link(site: &Site, options: &Export, out: &mut Output) -> Result<Outcome> {
    let (workspace, outcome) = shareable(options)?;
    let mut link = Link::new(workspace);
    link.seen = Some(analyze(&link.workspace).digest());
    let advice = if options.no_prompts { say!(export_make_a_file) } else { say!(export_shorter_without_prompts) };
    let url = link.to_url(&site.base_url).map_err(|error| anyhow!(say!(export_too_large, error, advice)))?;
    if url.len() > CHAT_LIMIT {
        let length = url.len();
        output::note(say!(export_long_link, length, limit = CHAT_LIMIT, advice));
    }
    site.warn_if_local();
    writeln!(out.exact()?, "{url}")?;
    Ok(outcome)
}

/// Makes the shared copy, and says on standard error what it holds and what stays out.
fn shareable(options: &Export) -> Result<(Workspace, Outcome)> {
    let here = Here::new(&options.session, &options.paths.paths, Audience::People)?;
    let setup = here.read(&options.session, &options.paths.paths)?;
    let view = View::new(&here, &setup);
    let outcome = view.report_gaps();
    let linked = if options.include_linked { Linked::Include } else { Linked::LeaveOut };
    let shareable = setup.shareable(&here.start, linked, &mask::choices(options.no_prompts));

    if !shareable.taken.is_empty() || setup.project_root().is_some() {
        describe(&view, &shareable, options);
    }
    // That other files lose their text goes without saying for each, unless the set-up came whole in a file or a link.
    let is_told = |item: &&Item| item.what != Private::Text || options.verbose || shareable.taken.is_empty();
    for Item { file, line, what, .. } in shareable.items.iter().filter(|item| !item.is_put_back).filter(is_told) {
        let is_secret = matches!(what, Private::Secret(_));
        let place = match line {
            Some(number) if *file == Source::Args => say!(export_argument, number),
            Some(line) => format!("{}:{line}", view.file(file)).words(),
            None => view.file(file).words(),
        };
        output::note(say!(export_withheld, is_secret, what, place));
    }
    Ok((shareable.workspace, outcome))
}

fn describe(view: &View, shareable: &Shareable, options: &Export) {
    let Shareable { workspace, taken, linked, private, .. } = shareable;
    let mut report = Report::default();
    report.taken.clone_from(taken);
    report.servers = workspace.mcp.keys().cloned().collect();
    output::note(report);
    if options.verbose {
        taken.iter().for_each(|taken| {
            output::note(format_args!(
                "  {}",
                say!(export_taken_as, file = view.file(&taken.file), shared = taken.file.name())
            ))
        });
    }
    if !workspace.env.is_empty() {
        output::note(say!(export_variables, count = workspace.env.len(), names = commas(workspace.env.keys())));
    }
    output::note(say!(export_reduced));
    for file in linked.iter().map(|file| view.file(file)) {
        output::note(say!(export_linked_file, file));
    }
    for file in private.iter().map(|file| view.file(file)) {
        output::note(say!(export_private_file, file));
    }
    output::note(say!(export_all_else));
}
