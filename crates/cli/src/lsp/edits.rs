//! Changes to files, in the richest form that the editor takes.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};

use lsp_types::{
    AnnotatedTextEdit, ChangeAnnotation, DocumentChangeOperation, DocumentChanges, OneOf,
    OptionalVersionedTextDocumentIdentifier, RenameFile, ResourceOp, TextDocumentEdit, TextEdit, WorkspaceEdit,
};

use super::client::Client;
use super::file::File;

/// The id of the annotation on edits that the person should confirm.
const SHARED: &str = "shared";

#[derive(Default)]
pub(super) struct Edits {
    /// By real path.
    files: BTreeMap<PathBuf, InFile>,
    moves: Vec<RenameFile>,
}

struct InFile {
    document: OptionalVersionedTextDocumentIdentifier,
    edits: Vec<TextEdit>,
    /// Other projects read it too.
    is_shared: bool,
}

impl Edits {
    /// `None` if the file cannot be edited.
    pub(super) fn replace(&mut self, file: &File, span: &Range<usize>, text: &str) -> Option<()> {
        let uri = file.uri().filter(|_| file.can_edit())?;
        let document = OptionalVersionedTextDocumentIdentifier { uri, version: file.document().map(|it| it.version) };
        let new = InFile { document, edits: Vec::new(), is_shared: false };
        let edits = &mut self.files.entry(file.real_path()?).or_insert(new).edits;
        let edit = TextEdit::new(file.text().range(span), text.into());
        if !edits.contains(&edit) {
            edits.push(edit);
        }
        Some(())
    }

    /// `None` if the editor cannot move files, or something is in the way.
    pub(super) fn move_file(&mut self, file: &File, to: &Path) -> Option<()> {
        let is_possible = file.world.client.moves_files && to.symlink_metadata().is_err() && !file.path()?.is_symlink();
        let (old_uri, new_uri) = (file.uri().filter(|_| is_possible)?, file.world.uri_of(to)?);
        self.moves.push(RenameFile { old_uri, new_uri, options: None, annotation_id: None });
        Some(())
    }

    /// Has the editor ask before it changes a file outside `folder`.
    pub(super) fn confirm_outside(&mut self, folder: &Path) {
        self.files.iter_mut().for_each(|(real, in_file)| in_file.is_shared = !real.starts_with(folder));
    }

    pub(super) fn for_client(self, client: Client) -> WorkspaceEdit {
        if !client.takes_versioned_edits {
            return WorkspaceEdit::new(self.files.into_values().map(|it| (it.document.uri, it.edits)).collect());
        }
        let asks = client.confirms_edits && self.files.values().any(|it| it.is_shared);
        let edits = self.files.into_values().map(|InFile { document, edits, is_shared }| {
            let annotated = |text_edit| match asks && is_shared {
                true => OneOf::Right(AnnotatedTextEdit { text_edit, annotation_id: SHARED.into() }),
                false => OneOf::Left(text_edit),
            };
            let edits = edits.into_iter().map(annotated).collect();
            DocumentChangeOperation::Edit(TextDocumentEdit { text_document: document, edits })
        });
        let moves = self.moves.into_iter().map(|it| DocumentChangeOperation::Op(ResourceOp::Rename(it)));
        let label = say!(edits_shared).to_string();
        let annotation = ChangeAnnotation { label, needs_confirmation: Some(true), description: None };
        WorkspaceEdit {
            changes: None,
            document_changes: Some(DocumentChanges::Operations(edits.chain(moves).collect())),
            change_annotations: asks.then(|| HashMap::from([(SHARED.into(), annotation)])),
        }
    }
}
