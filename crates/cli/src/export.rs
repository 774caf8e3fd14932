//! `export` and `link`: the set-up, cut down to what may be shared.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use whichagent_core::intake::{self, Kind, Report, Taken};
use whichagent_core::link::{self, Link};
use whichagent_core::{Workspace, analyze, secrets};

use crate::Outcome;
use crate::cli::Export;
use crate::disk::{Here, Setup, Source};
use crate::output::{self, count};

/// Chat tools cut a longer link.
const CHAT_LIMIT: usize = 2_000;

pub(crate) fn export(here: &Here, options: &Export, out: &mut impl Write) -> Result<Outcome> {
    let (workspace, outcome) = shareable(here, options)?;
    writeln!(out, "{}", workspace.to_json())?;
    Ok(outcome)
}

pub(crate) fn link(here: &Here, base_url: &str, options: &Export, out: &mut impl Write) -> Result<Outcome> {
    let (workspace, outcome) = shareable(here, options)?;
    let mut link = Link::new(workspace);
    link.seen = Some(analyze(&link.workspace).digest());
    let url = format!("{base_url}{}", link.to_fragment());
    if url.len() > CHAT_LIMIT {
        let advice =
            if options.no_prompts { "`whichagent export` makes a file" } else { "--no-prompts makes it shorter" };
        output::note(format!(
            "The link has {} characters, and chat tools stop near {CHAT_LIMIT}: {advice}.",
            url.len()
        ));
    }
    if ["http://localhost", "http://127.0.0.1", "file:"].iter().any(|local| base_url.starts_with(local)) {
        output::note(format!("Others cannot open {base_url}: name a hosted playground with --base-url."));
    }
    writeln!(out, "{url}")?;
    Ok(outcome)
}

/// Applies the allow-list, rewrites paths, masks secrets, and says so on standard error.
fn shareable(here: &Here, options: &Export) -> Result<(Workspace, Outcome)> {
    let setup = Setup::read(here, &options.session)?;
    let outcome = output::report_unread(&setup);
    let mut workspace = setup.workspace.clone();
    let mut report = Report::default();
    report.servers = workspace.mcp.keys().cloned().collect();
    for (path, source) in &setup.sources {
        let bytes = setup.workspace.files[path].bytes();
        if leads_astray(source, bytes) {
            output::note(format!("Left out {}: it is a link to a file that may be private.", setup.show(path)));
            workspace.files.remove(path);
            continue;
        }
        let kept = if source.kind == Kind::Instructions { bytes.to_vec() } else { source.kind.reduce(bytes) };
        workspace.files.insert(path.clone(), without_home(&kept, &setup).into());
        report.taken.push(Taken::new(setup.show(path), path.clone(), source.kind));
    }
    reduce_args(&mut workspace.args);
    for text in workspace.args.iter_mut().chain(workspace.env.values_mut()) {
        *text = String::from_utf8_lossy(&without_home(text.as_bytes(), &setup)).into_owned();
    }
    if options.no_prompts {
        workspace = link::without_prompts(&workspace);
    }
    let (workspace, masked) = secrets::mask(&workspace);
    workspace.check()?;

    if options.session.workspace.is_none() {
        describe(&report, &workspace, options.verbose);
    }
    for finding in masked {
        output::note(format!("Masked {} in {}:{}.", finding.kind, setup.show(&finding.file), finding.line));
    }
    Ok((workspace, outcome))
}

fn describe(report: &Report, workspace: &Workspace, verbose: bool) {
    output::note(report);
    if verbose {
        report.taken.iter().for_each(|taken| output::note(format!("  {} as {}", taken.source, taken.path)));
    }
    if !workspace.env.is_empty() {
        let names: Vec<&str> = workspace.env.keys().map(String::as_str).collect();
        output::note(format!("Took {}: {}.", count(names.len(), "variable"), names.join(", ")));
    }
    output::note(
        "Left out all else: credentials, transcripts, other settings and variables, and how servers are started.",
    );
}

/// A cloned repository could hold `agents/a.md` as a link to a private file, or `agents/a` as one to a private folder.
fn leads_astray(source: &Source, bytes: &[u8]) -> bool {
    if !matches!(source.kind, Kind::Agent | Kind::Skill) {
        return false;
    }
    let Some(target) = dunce::canonicalize(&source.path).ok().filter(|target| *target != source.path) else {
        return false;
    };
    let is_markdown = target.extension().is_some_and(|extension| extension == "md");
    let is_in_place = target.iter().any(|part| ["agents", "skills", "commands"].iter().any(|folder| part == *folder));
    let is_same_name = target.file_name() == source.path.file_name();
    let is_json = source.path.extension().is_some_and(|extension| extension == "json");
    let is_meant = is_markdown && (is_in_place || intake::looks_like_agent(bytes));
    !(is_meant || is_same_name && (is_in_place || is_json))
}

/// JSON on the command line goes through the same allow-list as in a file.
fn reduce_args(args: &mut [String]) {
    let mut kind = None;
    for arg in args {
        let mut start = 0;
        if arg.starts_with('-') {
            let flag = arg.split('=').next().unwrap_or_default();
            start = arg.len().min(flag.len() + 1);
            kind = match flag {
                "--settings" => Some(Kind::Settings),
                "--mcp-config" => Some(Kind::Servers),
                _ => None,
            };
        }
        let value = &arg[start..];
        if let Some(kind) = kind.filter(|_| value.trim_start().starts_with('{') && !value.starts_with("{root}/")) {
            let kept = kind.reduce(value.as_bytes());
            arg.replace_range(start.., String::from_utf8_lossy(&kept).trim_end());
        }
    }
}

/// Writes `{root}/project` and `{root}/home` for those folders' paths, which hold the person's name.
fn without_home(bytes: &[u8], setup: &Setup) -> Vec<u8> {
    let mut folders: Vec<(&Path, &str)> = setup.mounts.iter().map(|(real, folder)| (&**real, &**folder)).collect();
    let typed_home = std::env::home_dir();
    folders.extend(typed_home.as_deref().map(|home| (home, "home")));
    folders.retain(|(real, folder)| matches!(*folder, "home" | "project") && real.parent().is_some());
    folders.sort_by_key(|(real, _)| std::cmp::Reverse(real.as_os_str().len()));
    let mut bytes = bytes.to_vec();
    for (real, folder) in folders {
        let real = real.to_string_lossy();
        let real = real.trim_end_matches('/');
        for spelling in [real.to_owned(), real.replace('\\', "\\\\"), real.replace('\\', "/")] {
            bytes = replace_path(&bytes, &spelling, &format!("{{root}}/{folder}"));
        }
    }
    bytes
}

/// Only where `path` stands whole: `/home/ann` is not in `/home/anna`.
fn replace_path(text: &[u8], path: &str, by: &str) -> Vec<u8> {
    let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-}".contains(byte);
    let mut out = Vec::with_capacity(text.len());
    let mut done = 0;
    for start in memchr::memmem::find_iter(text, path) {
        let end = start + path.len();
        if !text[..start].last().is_some_and(is_name)
            && !text.get(end).is_some_and(|byte| *byte != b'}' && is_name(byte))
        {
            out.extend(&text[done..start]);
            out.extend(by.as_bytes());
            done = end;
        }
    }
    out.extend(&text[done..]);
    out
}
