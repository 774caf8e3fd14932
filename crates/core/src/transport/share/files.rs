//! What a shared copy keeps of each file.

use serde_json::Value;

use super::items::{Sieve, Site};
use super::json::{is_modelled_variable, parse};
use super::kinds::{Imports, kind_of};
use super::outline::Outlines;
use super::stub::{self, NamedInProse};
use crate::engine::discovery::instructions::parts;
use crate::engine::frontmatter::Document;
use crate::engine::node::{Entry, Node, json, last_of_each};
use crate::secrets::private::{self, Found, Private, holds_nothing, union};
use crate::secrets::{self, in_any_encoding};
use crate::transport::classify::Kind;
use crate::{Analysis, Contents, Workspace, config};

pub(super) fn share(analysis: &Analysis, copy: &mut Workspace, sieve: &mut Sieve) {
    let whole = analysis.workspace();
    let imports = Imports::of(whole);
    let files: Vec<_> = analysis.files().map(|file| (file.path, kind_of(analysis, &file, &imports.files))).collect();
    let mut outlines = Outlines::new(sieve.named.clone());
    for (path, _) in files.iter().filter(|(_, kind)| *kind == Kind::Instructions) {
        if sieve.is_put_back(Site::File(path, b""), &Private::Text, b"") {
            outlines.keep_whole(parts(whole.files[*path].text()).1);
        }
    }
    for (path, kind) in files {
        let contents = &whole.files[path];
        let (bytes, site) = (contents.bytes(), Site::File(path, contents.bytes()));
        let shared = match kind {
            _ if path == config::PATH => other(site, bytes, without_comments(contents.text()), sieve),
            Kind::Agent => agent(site, bytes, sieve),
            Kind::Instructions => {
                let mut imported = Outlines::imports(contents);
                imported.retain(|import| imports.written.contains(import));
                let stub = outlines.stub(contents, &imported);
                // The stub of a file that is put back is its text, and it must still be listed.
                let is_put_back = sieve.is_put_back(site, &Private::Text, b"");
                other(site, bytes, if is_put_back { Vec::new() } else { stub }, sieve)
            }
            Kind::Skill => other(site, bytes, skill(contents, &sieve.named), sieve),
            _ => reduced(site, kind, bytes, sieve),
        };
        if shared != bytes {
            copy.files.insert(path.into(), shared.into());
        }
    }
}

/// An agent's file, or the JSON of several agents: its own text, but for the private values in it.
pub(super) fn agent(site: Site, bytes: &[u8], sieve: &mut Sieve) -> Vec<u8> {
    in_any_encoding(bytes, |text| {
        let is_json = matches!(site, Site::Argument(_)) || text.trim_ascii_start().starts_with(b"{");
        let text = &match (sieve.choices.without_prompts, is_json) {
            (false, _) => text.to_vec(),
            (true, true) => stub::json_prompts(text),
            (true, false) => stub::body(text, &sieve.named),
        };
        let by_place = match str::from_utf8(text).ok().and_then(|text| json::parse(text).ok()) {
            Some(root) if is_json && root.entries().iter().any(|agent| agent.value.get("prompt").is_some()) => {
                root.entries().iter().flat_map(|agent| in_member(text, agent)).collect()
            }
            _ => private::by_place(text),
        };
        sieve.masked(site, text, union(by_place, secrets::in_bytes(text)))
    })
}

/// The key of a member that is an agent is its name, and says nothing of its values.
fn in_member(text: &[u8], member: &Entry) -> Vec<Found> {
    let is_agent = member.value.get("prompt").is_some();
    private::in_part(text, if is_agent { member.value.span.clone() } else { member.span() })
}

/// What the prediction reads of a skill or a command, and the agents that its prose names.
fn skill(contents: &Contents, named: &NamedInProse) -> Vec<u8> {
    let text = contents.text();
    let lines = named.lines(&text[Document::read(text).body], "\n");
    in_any_encoding(&Kind::Skill.reduce(contents.bytes()), |reduced| [reduced, lines.as_bytes()].concat())
}

/// A file of this kind, or JSON on the command line, with what the prediction reads of it.
pub(super) fn reduced(site: Site, kind: Kind, bytes: &[u8], sieve: &mut Sieve) -> Vec<u8> {
    let reduced = kind.reduce(bytes);
    let Some((whole, mut kept)) = parse(bytes).zip(parse(&reduced)) else {
        return other(site, bytes, reduced, sieve);
    };
    let mut with_all_variables = kept.clone();
    let variables = whole["env"].as_object().filter(|_| kind == Kind::Settings && kept["env"].is_object());
    for (name, value) in variables.into_iter().flatten().filter(|(name, _)| !is_modelled_variable(name)) {
        let written = value.to_string();
        let written = written.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(&written).as_bytes();
        with_all_variables["env"][name] = value.clone();
        if holds_nothing(written) || !sieve.keeps_out(site, &Private::Variable(name.clone()), written) {
            kept["env"][name] = value.clone();
        }
    }
    let loses_text = with_all_variables != whole || hides_a_value(bytes);
    let is_rewritten = if loses_text { sieve.keeps_out(site, &Private::Text, b"") } else { kept != whole };
    masked(site, &if is_rewritten { written(site, &kept) } else { bytes.to_vec() }, sieve)
}

fn written(site: Site, json: &Value) -> Vec<u8> {
    if matches!(site, Site::File(..)) { format!("{json:#}\n") } else { json.to_string() }.into()
}

/// Whether JSON repeats a key, so that its text has more than its value.
fn hides_a_value(json: &[u8]) -> bool {
    fn repeats(node: &Node) -> bool {
        last_of_each(node.entries()).len() < node.entries().len()
            || node.entries().iter().map(|entry| &entry.value).chain(node.items()).any(repeats)
    }
    !json::parse(&String::from_utf8_lossy(json)).is_ok_and(|root| !repeats(&root))
}

/// What is `left` of a file that is no agent, or all of it if its text is put back.
fn other(site: Site, whole: &[u8], left: Vec<u8>, sieve: &mut Sieve) -> Vec<u8> {
    let stays_out = left != whole && sieve.keeps_out(site, &Private::Text, b"");
    masked(site, if stays_out { &left } else { whole }, sieve)
}

fn masked(site: Site, bytes: &[u8], sieve: &mut Sieve) -> Vec<u8> {
    in_any_encoding(bytes, |text| sieve.masked(site, text, private::in_file(text)))
}

/// All else in `whichagent.toml` decides which problems are shown.
fn without_comments(toml: &str) -> Vec<u8> {
    let kept = |line| if str::trim_start(line).starts_with('#') { "#\n" } else { line };
    toml.split_inclusive('\n').map(kept).collect::<String>().into()
}
