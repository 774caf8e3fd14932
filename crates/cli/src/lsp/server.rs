//! The life of a session, and which message goes where.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use lsp_types::notification::{
    DidChangeTextDocument, DidChangeWatchedFiles, DidChangeWorkspaceFolders, DidCloseTextDocument, DidOpenTextDocument,
    Exit, LogMessage, Notification, PublishDiagnostics, ShowMessage,
};
use lsp_types::request::{
    CodeActionRequest, Completion, GotoDefinition, HoverRequest, Initialize, InlayHintRefreshRequest, InlayHintRequest,
    PrepareRenameRequest, References, Rename, Request, Shutdown,
};
use lsp_types::{
    DidChangeTextDocumentParams, DidChangeWorkspaceFoldersParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, InitializeParams, MessageType, ShowMessageParams, TextDocumentItem,
};
use serde_json::{Value, json};

use super::client::Client;
use super::documents::Document;
use super::findings::{Extent, Published};
use super::project::Project;
use super::wire::{self, Code, Failure, Incoming};
use super::world::World;
use super::{assist, fixes, names};
use crate::cli::Session;
use crate::{Outcome, mask};

pub(super) struct Server {
    phase: Phase,
    published: Published,
    /// The world has changed since its findings were last published.
    has_news: bool,
    /// Since then, only those of the open files have been.
    pub(super) owes_other_files: bool,
    /// Why set-ups cannot be read, as the person was last told.
    told_faults: Vec<String>,
    requests_sent: u64,
    outbox: Vec<Value>,
}

enum Phase {
    Starting(Session),
    Running(World),
    ShutDown,
}

impl Server {
    pub(super) fn new(session: Session) -> Self {
        let (published, has_news, owes_other_files, told_faults, requests_sent, outbox) = Default::default();
        Self {
            phase: Phase::Starting(session),
            published,
            has_news,
            owes_other_files,
            told_faults,
            requests_sent,
            outbox,
        }
    }

    /// The protocol asks for a failing status unless the editor said `shutdown`.
    pub(super) fn outcome(&self) -> Outcome {
        Outcome::failed_if(!matches!(self.phase, Phase::ShutDown))
    }

    pub(super) fn outbox(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.outbox)
    }

    pub(super) fn receive(&mut self, message: Incoming) -> ControlFlow<()> {
        match message {
            Incoming::Notification { method, .. } if method == Exit::METHOD => return ControlFlow::Break(()),
            Incoming::Notification { method, params } => self.or_log(|server| server.notice(&method, params)),
            Incoming::Request { id, method, params } => {
                let answer = guarded(|| self.answer(&method, params));
                self.outbox.push(wire::response(&id, answer));
            }
            Incoming::Bad { id, failure } => self.outbox.push(wire::response(&id, Err(failure))),
            Incoming::Response => {}
        }
        ControlFlow::Continue(())
    }

    pub(super) fn look_at_disk(&mut self) {
        if let Phase::Running(world) = &mut self.phase {
            world.projects.iter_mut().for_each(Project::look_at_disk);
        }
    }

    /// Tells the editor of all that has changed.
    pub(super) fn publish(&mut self, extent: Extent) {
        let is_owed = extent == Extent::AllFiles && std::mem::take(&mut self.owes_other_files);
        self.or_log(|server| {
            let Phase::Running(world) = &mut server.phase else { return Ok(()) };
            let has_news = refresh(world)? | std::mem::take(&mut server.has_news);
            if !has_news && !is_owed {
                return Ok(());
            }
            server.owes_other_files = extent == Extent::OpenFiles;
            let findings = server.published.update(world, extent).into_iter();
            server.outbox.extend(findings.map(|params| wire::notification(PublishDiagnostics::METHOD, params)));
            if has_news && world.client.refreshes_hints {
                server.requests_sent += 1;
                server.outbox.push(wire::request(server.requests_sent, InlayHintRefreshRequest::METHOD));
            }
            let faults: Vec<String> = world.projects.iter().filter_map(fault_of).collect();
            let news = faults.iter().filter(|fault| !server.told_faults.contains(fault));
            server.outbox.extend(news.map(|fault| error(ShowMessage::METHOD, fault.clone())));
            server.told_faults = faults;
            Ok(())
        });
    }

    fn answer(&mut self, method: &str, params: Value) -> Result<Value, Failure> {
        match (&mut self.phase, method) {
            (Phase::Starting(session), Initialize::METHOD) => {
                let world = begin(wire::params(params)?, session.clone());
                let offer = json!(world.client.offer());
                self.phase = Phase::Running(world);
                Ok(offer)
            }
            (Phase::Starting(_), _) => Err(Failure(Code::ServerNotInitialized, say!(server_not_started))),
            (Phase::Running(_), Initialize::METHOD) => Err(Failure(Code::InvalidRequest, say!(server_started))),
            (Phase::Running(_), Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Running(world), _) => {
                if let Ok(uri) = wire::params(params["textDocument"]["uri"].clone()) {
                    world.bring_forward(&uri);
                }
                // A rename writes to files that are not open, so it must know them as they are now.
                if method == Rename::METHOD {
                    world.projects.iter_mut().for_each(Project::look_at_disk);
                }
                self.has_news |= refresh(world)?;
                serve(world, method, params)
            }
            (Phase::ShutDown, _) => Err(Failure(Code::InvalidRequest, say!(server_shut_down))),
        }
    }

    /// A notification that we do not know asks for nothing.
    fn notice(&mut self, method: &str, params: Value) -> Result<(), Failure> {
        let Phase::Running(world) = &mut self.phase else { return Ok(()) };
        match method {
            DidOpenTextDocument::METHOD => {
                let DidOpenTextDocumentParams { text_document } = wire::params(params)?;
                let TextDocumentItem { uri, version, text, .. } = text_document;
                world.write(Document { uri, version, text: text.into() });
            }
            DidChangeTextDocument::METHOD => {
                let DidChangeTextDocumentParams { text_document, mut content_changes } = wire::params(params)?;
                let Some(last) = content_changes.pop() else { return Ok(()) };
                if last.range.is_some() {
                    return Err(Failure(Code::InvalidParams, say!(server_needs_whole_text)));
                }
                world.write(Document {
                    uri: text_document.uri,
                    version: text_document.version,
                    text: last.text.into(),
                });
            }
            DidCloseTextDocument::METHOD => {
                let DidCloseTextDocumentParams { text_document } = wire::params(params)?;
                world.close(&text_document.uri);
            }
            DidChangeWorkspaceFolders::METHOD => {
                let DidChangeWorkspaceFoldersParams { event } = wire::params(params)?;
                event.removed.iter().for_each(|folder| world.remove_folder(&folder.uri));
                event.added.iter().for_each(|folder| world.add_folder(&folder.uri));
                self.has_news = true;
            }
            DidChangeWatchedFiles::METHOD => self.look_at_disk(),
            _ => {}
        }
        Ok(())
    }

    /// For work that has no request to answer.
    fn or_log(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Failure>) {
        if let Err(failure) = guarded(|| work(self)) {
            self.outbox.push(error(LogMessage::METHOD, failure.text()));
        }
    }
}

fn begin(params: InitializeParams, session: Session) -> World {
    crate::language::follow_editor(params.locale.as_deref());
    let mut world = World::new(Client::of(&params.capabilities), session);
    #[expect(deprecated, reason = "an editor without workspace folders has only this")]
    let root = params.root_uri;
    match params.workspace_folders.filter(|folders| !folders.is_empty()) {
        Some(folders) => folders.iter().for_each(|folder| world.add_folder(&folder.uri)),
        None => root.iter().for_each(|root| world.add_folder(root)),
    }
    world
}

fn serve(world: &World, method: &str, params: Value) -> Result<Value, Failure> {
    Ok(match method {
        Completion::METHOD => json!(assist::complete(world, wire::params(params)?)),
        HoverRequest::METHOD => json!(assist::hover(world, wire::params(params)?)),
        InlayHintRequest::METHOD => json!(assist::hints(world, wire::params(params)?)),
        CodeActionRequest::METHOD => json!(fixes::actions(world, wire::params(params)?)),
        GotoDefinition::METHOD => json!(names::definition(world, wire::params(params)?)),
        References::METHOD => json!(names::references(world, wire::params(params)?)),
        PrepareRenameRequest::METHOD => json!(names::prepare_rename(world, wire::params(params)?)?),
        Rename::METHOD => json!(names::rename(world, wire::params(params)?)?),
        _ => return Err(Failure(Code::MethodNotFound, say!(server_unknown_method, method))),
    })
}

fn refresh(world: &mut World) -> Result<bool, Failure> {
    world.refresh().map_err(|error| Failure(Code::InternalError, say!(server_failed, error = format!("{error:#}"))))
}

/// A fault of ours fails one message, and not the session.
fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Failure(Code::InternalError, say!(server_panicked))))
}

fn fault_of(project: &Project) -> Option<String> {
    let (folder, error) = (project.anchor.folder().display().to_string(), project.fault.as_ref()?);
    Some(mask::line(&say!(server_cannot_read, folder, error).to_string()).into_owned())
}

/// To show it and to log it take the same parameters.
fn error(method: &str, message: String) -> Value {
    wire::notification(method, ShowMessageParams { typ: MessageType::ERROR, message })
}
