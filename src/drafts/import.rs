//! An exported workspace becomes a draft of its own.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use whichagent_core::limits::WORKSPACE_BYTES;
use whichagent_core::setup::{Choices, Dropped, Hindrance, SetupError};
use whichagent_core::{Workspace, WorkspaceError};
use whichagent_words::{Message, Words};

use super::place::Place;
use super::store;
use crate::bridge;
use crate::ui::*;

pub(crate) fn open_as_draft(workspace: &Workspace) {
    Place::Draft(&store::create(workspace).id()).go();
}

/// The draft remembers the name of the export's `file`, which tells it from others of its own name.
pub(super) fn open_export(workspace: &Workspace, file: &str) {
    Place::Draft(&store::create_from(workspace, Some(file)).id()).go();
}

/// Opens the browser's picker, and then the export that was picked.
pub(super) fn pick(onrefuse: Callback<Message>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let onrefuse = onrefuse.clone();
        wasm_bindgen_futures::spawn_local(async move {
            // One byte more, so that a file past the limit is refused as that, without being read whole.
            let answer: Array = bridge::pick_file(".json,.zip", WORKSPACE_BYTES + 1).await.unchecked_into();
            let (file, picked) = (answer.get(0).as_string().unwrap_or_default(), answer.get(1));
            let read = picked.dyn_ref::<Uint8Array>().map(|bytes| read(bytes.to_vec()));
            match read.or_else(|| picked.as_string().map(|cause| Err(cause.words()))) {
                Some(Ok(workspace)) => open_export(&workspace, &file),
                Some(Err(cause)) => onrefuse.emit(cause),
                None => {}
            }
        });
    })
}

fn read(bytes: Vec<u8>) -> Result<Workspace, Message> {
    if bytes.len() > WORKSPACE_BYTES {
        return Err(WorkspaceError::TooLarge.words());
    }
    let name = if bytes.starts_with(b"PK") { "export.zip" } else { "export.json" };
    let arrival = match Dropped::of_files([(name, bytes)]).arrive(&Workspace::default(), &Choices::default()) {
        Ok(arrival) if arrival.is_export => arrival,
        Err(Hindrance::Refused(SetupError::BadExport(_, cause))) => return Err(cause.words()),
        Err(Hindrance::Refused(error)) => return Err(error.words()),
        _ => return Err(say!(draft_import_no_export)),
    };
    match arrival.report.left_out.first() {
        Some(lost) => Err(say!(draft_import_incomplete, file = lost.source(), reason = lost.reason)),
        None => Ok(arrival.workspace),
    }
}
