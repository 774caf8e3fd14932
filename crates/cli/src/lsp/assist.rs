//! Completion, hover and inline hints.

use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionParams, CompletionResponse, Documentation, Hover, HoverContents,
    HoverParams, InlayHint, InlayHintLabelPart, InlayHintParams, InlayHintTooltip, TextEdit,
};
use whichagent_core::assist::{self, Completion, InlineHint};
use whichagent_core::{Agent, Call, Launch, Runs};
use whichagent_words::{Message, and, code, sentences};

use super::file::File;
use super::world::World;

pub(super) fn complete(world: &World, params: CompletionParams) -> Option<CompletionResponse> {
    let (file, offset) = world.cursor(&params.text_document_position)?;
    let offered = assist::complete(file.analysis, &file.source, offset)?;
    let range = file.text().range(&offered.span);
    let item = |(rank, Completion { label, insert, about, .. }): (usize, Completion)| CompletionItem {
        label,
        kind: Some(CompletionItemKind::VALUE),
        documentation: Some(file.markup(&about)).filter(|it| !it.value.is_empty()).map(Documentation::MarkupContent),
        sort_text: Some(format!("{rank:05}")),
        text_edit: Some(TextEdit::new(range, insert).into()),
        ..CompletionItem::default()
    };
    Some(CompletionResponse::Array(offered.items.into_iter().enumerate().map(item).collect()))
}

pub(super) fn hover(world: &World, params: HoverParams) -> Option<Hover> {
    let (file, offset) = world.cursor(&params.text_document_position_params)?;
    let of_word = assist::hover(file.analysis, &file.source, offset).map(|hover| (hover.span, hover.text));
    let (span, text) = of_word.or_else(|| {
        let named = assist::named_at(file.analysis, &file.source, offset)?;
        let agent = *named.agents.first()?;
        Some((named.span, about(&file, agent)))
    })?;
    Some(Hover { contents: HoverContents::Markup(file.markup(&text)), range: Some(file.text().range(&span)) })
}

/// What becomes of a definition, and what it runs with if it can run.
fn about(file: &File, agent: Agent) -> Message {
    let verdict = file.view.verdict(agent);
    if agent.outlook().runs == Runs::Never {
        return verdict;
    }
    let Launch { model, tools, .. } = agent.launch(&Call::default());
    let granted = tools.granted.iter().map(code);
    let tools: Vec<Message> = granted.chain(tools.unchecked.iter().map(|tool| code(tool))).collect();
    say!(assist_about_agent, verdict, model = code(&model.value), count = tools.len(), tools = and(tools))
}

pub(super) fn hints(world: &World, params: InlayHintParams) -> Option<Vec<InlayHint>> {
    let file = &world.file_at(&params.text_document.uri)?;
    let agent = file.analysis.agents_in(&file.source).next()?;
    let text = file.text();
    let hint = |InlineHint { offset, label, reason, target, .. }| InlayHint {
        position: text.position(offset),
        label: vec![InlayHintLabelPart {
            value: file.view.text(&label).replace('`', ""),
            location: target.and_then(|place| file.locate(&place)),
            ..InlayHintLabelPart::default()
        }]
        .into(),
        tooltip: Some(InlayHintTooltip::MarkupContent(file.markup(&with_assumptions(file, agent, reason)))),
        padding_left: Some(true),
        kind: None,
        text_edits: None,
        padding_right: None,
        data: None,
    };
    let all = [assist::summary_hints(file.analysis, &file.source), assist::hints(file.analysis, &file.source)];
    let lines = params.range.start.line..=params.range.end.line;
    let mut hints: Vec<InlayHint> = all.into_iter().flatten().map(hint).collect();
    hints.retain(|hint| lines.contains(&hint.position.line));
    hints.sort_by_key(|hint| hint.position);
    Some(hints)
}

/// What the files cannot tell stands below the answer that it could change. A definition that loses has no launch.
fn with_assumptions(file: &File, agent: Agent, answer: Message) -> Message {
    if file.analysis.winner(agent.name()) != Some(agent) {
        return answer;
    }
    let mut assumed = agent.launch(&Call::default()).assumptions();
    for assumption in file.view.assumed(file.analysis) {
        if !assumed.contains(&assumption) {
            assumed.push(assumption);
        }
    }
    if assumed.is_empty() { answer } else { say!(assist_with_assumptions, answer, assumed = sentences(assumed)) }
}
