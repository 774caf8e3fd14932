//! Go to definition, find references and rename, for an agent's name.

use lsp_types::{
    GotoDefinitionParams, GotoDefinitionResponse, Location, PrepareRenameResponse, ReferenceParams, RenameParams,
    TextDocumentPositionParams, WorkspaceEdit,
};
use whichagent_core::assist::{self, Named};
use whichagent_core::edit::{self, EditError};
use whichagent_core::{Agent, Source};

use super::edits::Edits;
use super::file::File;
use super::wire::{Code, Failure};
use super::world::World;

fn named<'a>(world: &'a World, at: &TextDocumentPositionParams) -> Option<(File<'a>, Named<'a>)> {
    let (file, offset) = world.cursor(at)?;
    let named = assist::named_at(file.analysis, &file.source, offset)?;
    Some((file, named))
}

/// The same where it is one agent's name, and no pattern that fits several.
fn one_named<'a>(world: &'a World, at: &TextDocumentPositionParams) -> Option<(File<'a>, Named<'a>)> {
    named(world, at).filter(|(_, named)| named.agents.len() == 1)
}

/// The agent in each set-up that holds its file. One of the user's is in every project.
fn everywhere<'a>(file: &File<'a>, agent: Agent<'a>) -> Vec<(File<'a>, Agent<'a>)> {
    let Some(real) = agent.file().and_then(|own| file.sibling(own).real_path()) else {
        return vec![(file.sibling(&file.source), agent)];
    };
    let with_agent = |file: File<'a>| {
        let same = file.analysis.agents_in(file.source.clone()).find(|other| other.name() == agent.name())?;
        Some((file, same))
    };
    file.world.files(&real).filter_map(with_agent).collect()
}

/// From a definition that is shadowed, this leads to the winner.
pub(super) fn definition(world: &World, params: GotoDefinitionParams) -> Option<GotoDefinitionResponse> {
    let (file, named) = named(world, &params.text_document_position_params)?;
    let winners = named.agents.iter().map(|agent| file.analysis.winner(agent.name()).unwrap_or(*agent));
    Some(GotoDefinitionResponse::Array(winners.filter_map(|agent| file.locate(&agent.place()?)).collect()))
}

/// Its declarations are the definitions of that name in every scope.
pub(super) fn references(world: &World, params: ReferenceParams) -> Option<Vec<Location>> {
    let (file, named) = named(world, &params.text_document_position)?;
    let mut found = Vec::new();
    for (file, agent) in named.agents.iter().flat_map(|agent| everywhere(&file, *agent)) {
        let defined = file.analysis.ladder(agent.name()).filter_map(Agent::place);
        let defined = defined.filter(|_| params.context.include_declaration);
        let named = assist::namings(file.analysis, agent.name()).into_iter().map(|naming| naming.place);
        for location in defined.chain(named).filter_map(|place| file.locate(&place)) {
            if !found.contains(&location) {
                found.push(location);
            }
        }
    }
    Some(found)
}

pub(super) fn prepare_rename(
    world: &World,
    at: TextDocumentPositionParams,
) -> Result<Option<PrepareRenameResponse>, Failure> {
    let Some((file, Named { span, agents, .. })) = one_named(world, &at) else { return Ok(None) };
    let own = edit::name_to_change(agents[0], &can_edit(&file)).map_err(|why| refusal(&file, &why))?;
    let placeholder = file.analysis.text(&own.file)[own.span].into();
    Ok(Some(PrepareRenameResponse::RangeWithPlaceholder { range: file.text().range(&span), placeholder }))
}

pub(super) fn rename(world: &World, params: RenameParams) -> Result<Option<WorkspaceEdit>, Failure> {
    let Some((file, Named { agents, .. })) = one_named(world, &params.text_document_position) else { return Ok(None) };
    let (mut edits, new) = (Edits::default(), params.new_name.trim());
    for (file, agent) in everywhere(&file, agents[0]) {
        for place in edit::rename_agent(agent, new, &can_edit(&file)).map_err(|why| refusal(&file, &why))? {
            edits.replace(&file.sibling(&place.file), &place.span, new);
        }
    }
    let own = agents[0].file().and_then(|own| file.sibling(own).real_path()).unwrap_or_default();
    let root = file.view.setup.project_root().unwrap_or(file.project.anchor.folder());
    if own.starts_with(root) {
        edits.confirm_outside(root);
    }
    Ok(Some(edits.for_client(world.client)))
}

fn can_edit(file: &File) -> impl Fn(&Source) -> bool {
    |source| file.sibling(source).can_edit()
}

fn refusal(file: &File, why: &EditError) -> Failure {
    Failure(Code::RequestFailed, file.view.shown(&say!(names_cannot_rename, why)))
}
