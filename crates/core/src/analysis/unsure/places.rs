//! Finds the input that each quirk is about.

use crate::analysis::Analysis;
use crate::engine::catalogue::fields::modes;
use crate::engine::catalogue::models::{BEST, FABLE, ULTRACODE};
use crate::engine::catalogue::{flags, settings as keys};
use crate::engine::definition::Definition;
use crate::engine::node::{Node, find, json};
use crate::engine::paths;
use crate::engine::session::plugins::{MANIFEST, ManifestProblem, Off};
use crate::engine::session::settings::{Invalid, Layer, first_fault};
use crate::engine::text::{Place, Source};

/// The place that `find` gives in each of the workspace's own definitions.
fn in_definitions(analysis: &Analysis, find: impl Fn(&Definition) -> Option<Place>) -> Vec<Place> {
    let own = analysis.roster.definitions.iter().filter(|definition| definition.built_in().is_none());
    own.filter_map(|definition| find(definition)).collect()
}

/// The name of each of those that `fits`.
fn definitions_that(analysis: &Analysis, fits: impl Fn(&Definition) -> bool) -> Vec<Place> {
    in_definitions(analysis, |definition| fits(definition).then(|| definition.place(definition.name_span())))
}

/// The value that `find` gives in each settings file, those of added folders too.
fn in_settings(analysis: &Analysis, find: impl Fn(&Node) -> Option<std::ops::Range<usize>>) -> Vec<Place> {
    let is_settings = |path: &str| path.ends_with("settings.json") || path.ends_with("settings.local.json");
    let files = analysis.workspace().files.iter().filter(|(path, _)| is_settings(path));
    files.filter_map(|(path, it)| Some(Place::new(path.as_str(), find(&json::parse(it.text()).ok()?)?))).collect()
}

pub(super) fn refused_plugin_names(analysis: &Analysis) -> Vec<Place> {
    let plugins = analysis.setup.session.plugins.iter();
    let place = |off: &Option<Off>| match off {
        Some(Off::Broken { place, reason: ManifestProblem::BadName }) => Some(place.clone()),
        _ => None,
    };
    plugins.filter_map(|plugin| place(&plugin.off)).collect()
}

pub(super) fn dotted_model_ids(analysis: &Analysis) -> Vec<Place> {
    in_definitions(analysis, |definition| {
        let model = definition.fields().model.as_ref()?;
        let (_, version) = model.value.split_once("claude-")?;
        version.starts_with("3.").then(|| definition.place(model.span.clone()))
    })
}

pub(super) fn skills_without_model_invocation(analysis: &Analysis) -> Vec<Place> {
    let withheld = analysis.setup.discovery.skills.iter().filter(|skill| !skill.invocable);
    let is_spelt_oddly = |path: &str| !analysis.text(path).contains("disable-model-invocation: true");
    withheld.filter(|skill| is_spelt_oddly(&skill.path)).map(|skill| Place::new(skill.path.as_str(), 0..0)).collect()
}

pub(super) fn unreadable_managed_settings(analysis: &Analysis) -> Vec<Place> {
    let managed = analysis.setup.session.settings.files.iter().filter(|file| file.layer == Layer::Managed);
    managed.filter_map(|file| Some(Place::new(file.file.clone(), file.root.as_ref().err()?.span.clone()))).collect()
}

pub(super) fn best_beside_fable_variable(analysis: &Analysis) -> Vec<Place> {
    if analysis.setup.session.environment.get(FABLE.variable).is_none() {
        return Vec::new();
    }
    in_definitions(analysis, |definition| {
        let model = definition.fields().model.as_ref()?;
        model.value.eq_ignore_ascii_case(BEST).then(|| definition.place(model.span.clone()))
    })
}

pub(super) fn twins(analysis: &Analysis) -> Vec<Place> {
    definitions_that(analysis, |definition| analysis.roster.twin(definition).is_some())
}

pub(super) fn auto_mode_beside_model(analysis: &Analysis) -> Vec<Place> {
    in_definitions(analysis, |definition| {
        let fields = definition.fields();
        let mode =
            fields.permission_mode.as_ref().filter(|mode| mode.value == modes::AUTO && fields.model.is_some())?;
        Some(definition.place(mode.span.clone()))
    })
}

pub(super) fn ultracode(analysis: &Analysis) -> Vec<Place> {
    let levels = analysis.setup.session.command.values(flags::EFFORT);
    levels.filter(|level| level.text == ULTRACODE).map(|level| Place::new(Source::Args, level.span.clone())).collect()
}

pub(super) fn manual_mode(analysis: &Analysis) -> Vec<Place> {
    in_definitions(analysis, |definition| {
        let mode = &find(&definition.entries, "permissionMode")?.value;
        (mode.as_str() == Some("manual")).then(|| definition.place(mode.span.clone()))
    })
}

pub(super) fn unusual_agents_flag(analysis: &Analysis) -> Vec<Place> {
    let flag = &analysis.setup.flag;
    let has_newer_key =
        |it: &Definition| ["autoCompactWindow", "observer"].iter().any(|key| find(&it.entries, key).is_some());
    let is_unusual = |it: &&Definition| flag.path.is_some() || it.prompt() == Some("") || has_newer_key(it);
    flag.definitions.iter().map(|it| &**it).filter(is_unusual).map(|it| it.place(it.name_span())).collect()
}

pub(super) fn nul_characters(analysis: &Analysis) -> Vec<Place> {
    definitions_that(analysis, |it| !it.loads() && it.text().starts_with("---") && it.text().contains('\0'))
}

pub(super) fn plugin_skill_folders(analysis: &Analysis) -> Vec<Place> {
    let is_any_preloaded = analysis.roster.definitions.iter().any(|it| it.fields().skills.is_some());
    let plugins = analysis.setup.session.plugins.iter().filter(|it| is_any_preloaded && !it.skill_folders.is_empty());
    let manifests = plugins.map(|plugin| paths::join(&plugin.root, MANIFEST));
    manifests.filter(|path| analysis.workspace().files.contains_key(path)).map(|path| Place::new(path, 0..0)).collect()
}

pub(super) fn short_attribution(analysis: &Analysis) -> Vec<Place> {
    in_settings(analysis, |root| root.get("attribution").filter(|it| it.as_map().is_none()).map(|it| it.span.clone()))
}

/// The keys that we model are taken to have kept their types.
pub(super) fn wrongly_typed_settings(analysis: &Analysis) -> Vec<Place> {
    in_settings(analysis, |root| {
        let fault = first_fault(root)?;
        matches!(fault.reason, Invalid::WrongValue { key, .. } if !keys::is_modelled(key)).then_some(fault.span)
    })
}

pub(super) fn long_plugin_names(analysis: &Analysis) -> Vec<Place> {
    definitions_that(analysis, |it| it.home.plugin.is_some() && it.name.chars().count() > 256)
}

pub(super) fn calls_with_uses(analysis: &Analysis) -> Vec<Place> {
    let has_uses = analysis.workspace().calls.iter().any(|call| !call.uses.is_empty());
    has_uses.then(|| Place::new(Source::Workspace, 0..0)).into_iter().collect()
}
