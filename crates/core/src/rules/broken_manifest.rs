use super::kit::hooks::offer_shape;
use super::kit::{Analysis, Check, Error, Hint, MOST, Recorded, Report, Rule, Sample, Warning, code, json, path};
use crate::diagnostic::Diagnostic;
use crate::engine::node::json::parse;
use crate::engine::paths;
use crate::engine::references::files::MARKETPLACE;
use crate::engine::session::plugins::{INSTALLED_LIST, ManifestProblem, Off, Plugin};
use crate::engine::text::Place;

pub(super) const RULE: Rule = Rule {
    id: "broken-manifest",
    severity: Error,
    summary: phrase!(broken_manifest_summary),
    explanation: phrase!(broken_manifest_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== args
--plugin-dir
{root}/plugins/kit
=== plugins/kit/.claude-plugin/plugin.json
< { "name": "kit", "agents": "./agents" }
> { "name": "kit", "agents": ["./agents/reviewer.md"] }
=== plugins/kit/agents/reviewer.md
@
@@"#,
    ),
    checks: &[Check::Workspace(check), Check::Workspace(check_lists)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let (session, files) = (&analysis.setup.session, &analysis.workspace().files);
    for plugin in &session.plugins {
        if let Some(Off::Broken { place, reason }) = &plugin.off {
            let diagnostic = report.add(place.clone(), say!(broken_manifest_plugin_dropped, reason));
            if let ManifestProblem::Guard(problem) = reason {
                offer_shape(diagnostic.widens(true), analysis, problem);
            } else {
                offer_files(diagnostic, analysis, plugin);
                json::offer_strict(diagnostic, analysis);
            }
        }
        for (file, span) in plugin.listed.iter().flatten().filter(|(file, _)| !files.contains_key(file)).take(MOST) {
            let place = Place::new(plugin.manifest_path(), span.clone());
            let name = paths::below(file, &plugin.root).map_or_else(|| path(file), code);
            let diagnostic = report.add(place, say!(broken_manifest_file_missing, name));
            diagnostic.severity(if session.complete { Warning } else { Hint });
        }
    }
}

/// The list of installed plugins, and each marketplace's list.
fn check_lists(analysis: &Analysis, report: &mut Report) {
    let installed = paths::join(&analysis.setup.session.plugins_folder, INSTALLED_LIST);
    let files = analysis.workspace().files.iter();
    for (list, contents) in files.filter(|(path, _)| **path == installed || path.ends_with(MARKETPLACE)) {
        let text = contents.text();
        let Some(error) = parse(text).err().filter(|error| !error.past_limit) else { continue };
        let place = Place::new(list.as_str(), error.offset..text.ceil_char_boundary(error.offset + 1));
        let message = match *list == installed {
            true => say!(broken_manifest_installed_list, error = error.message),
            false => say!(broken_manifest_marketplace, error = error.message),
        };
        json::offer_strict(report.add(place, message), analysis);
    }
}

/// Where `agents` names a folder, offers the files in it.
fn offer_files(diagnostic: &mut Diagnostic, analysis: &Analysis, plugin: &Plugin) {
    let (text, span) = (analysis.text(&diagnostic.place.file), diagnostic.place.span.clone());
    let Some(agents) = parse(text).ok().and_then(|manifest| manifest.get("agents").cloned()) else { return };
    let item = [&agents].into_iter().chain(agents.items()).find(|item| item.span == span);
    let Some(written) = item.and_then(|item| item.as_str()) else { return };
    let (workspace, target) = (analysis.workspace(), paths::resolve(&plugin.root, written));
    let found = workspace
        .files_under(&target)
        .map(|file| file.path)
        .chain(workspace.files.contains_key(&target).then_some(&*target));
    let relative = found.filter(|path| path.ends_with(".md")).filter_map(|path| paths::below(path, &plugin.root));
    let items: Vec<String> = relative.map(|path| serde_json::Value::from(["./", path].concat()).to_string()).collect();
    if !items.is_empty() {
        let items = items.join(", ");
        diagnostic.help(say!(broken_manifest_folder_help));
        diagnostic.edit(
            say!(broken_manifest_list_files),
            false,
            span.clone(),
            &if agents.span == span { format!("[{items}]") } else { items },
        );
    }
}
