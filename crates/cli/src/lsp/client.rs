//! What the editor can do, and what the server offers it.

use lsp_types::{
    ClientCapabilities, CodeActionKind, CodeActionOptions, CompletionOptions, InitializeResult, MarkupKind, OneOf,
    PositionEncodingKind, RenameOptions, ResourceOperationKind, ServerCapabilities, ServerInfo, TextDocumentSyncKind,
    TextDocumentSyncOptions, WorkspaceFoldersServerCapabilities, WorkspaceServerCapabilities,
};

use super::fixes::FIX_ALL;
use super::text::Columns;

#[derive(Clone, Copy)]
pub(super) struct Client {
    pub(super) columns: Columns,
    pub(super) shows_markdown: bool,
    pub(super) takes_versioned_edits: bool,
    pub(super) moves_files: bool,
    pub(super) confirms_edits: bool,
    pub(super) refreshes_hints: bool,
}

impl Client {
    pub(super) fn of(can: &ClientCapabilities) -> Self {
        let encodings = can.general.iter().flat_map(|general| general.position_encodings.iter().flatten());
        let has_utf8 = encodings.into_iter().any(|it| *it == PositionEncodingKind::UTF8);
        let hover = can.text_document.as_ref().and_then(|it| it.hover.as_ref()?.content_format.as_ref());
        let edits = can.workspace.as_ref().and_then(|it| it.workspace_edit.clone());
        let edits = edits.filter(|it| it.document_changes == Some(true)).unwrap_or_default();
        Self {
            columns: if has_utf8 { Columns::Utf8 } else { Columns::Utf16 },
            shows_markdown: hover.is_some_and(|formats| formats.contains(&MarkupKind::Markdown)),
            takes_versioned_edits: edits.document_changes.is_some(),
            moves_files: edits.resource_operations.is_some_and(|it| it.contains(&ResourceOperationKind::Rename)),
            confirms_edits: edits.change_annotation_support.is_some(),
            refreshes_hints: can.workspace.as_ref().and_then(|it| it.inlay_hint.as_ref()?.refresh_support)
                == Some(true),
        }
    }

    pub(super) fn offer(self) -> InitializeResult {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::FULL),
            ..TextDocumentSyncOptions::default()
        };
        let actions = CodeActionOptions {
            code_action_kinds: Some(vec![CodeActionKind::QUICKFIX, FIX_ALL]),
            ..CodeActionOptions::default()
        };
        let folders =
            WorkspaceFoldersServerCapabilities { supported: Some(true), change_notifications: Some(OneOf::Left(true)) };
        let capabilities = ServerCapabilities {
            position_encoding: Some(match self.columns {
                Columns::Utf8 => PositionEncodingKind::UTF8,
                Columns::Utf16 => PositionEncodingKind::UTF16,
            }),
            text_document_sync: Some(sync.into()),
            completion_provider: Some(CompletionOptions {
                trigger_characters: Some([" ", "\"", "(", "-"].map(String::from).into()),
                ..CompletionOptions::default()
            }),
            hover_provider: Some(true.into()),
            code_action_provider: Some(actions.into()),
            inlay_hint_provider: Some(OneOf::Left(true)),
            definition_provider: Some(OneOf::Left(true)),
            references_provider: Some(OneOf::Left(true)),
            rename_provider: Some(OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: Default::default(),
            })),
            workspace: Some(WorkspaceServerCapabilities { workspace_folders: Some(folders), file_operations: None }),
            ..ServerCapabilities::default()
        };
        let server_info = ServerInfo { name: "whichagent".into(), version: Some(env!("CARGO_PKG_VERSION").into()) };
        InitializeResult { capabilities, server_info: Some(server_info) }
    }
}
