//! Gives the core what it wants of a drop. The bytes reach it unchanged.

use std::cell::{Cell, RefCell};

use whichagent_core::Workspace;
use whichagent_core::limits::WORKSPACE_BYTES;
use whichagent_core::setup::{self, Arrival, Choices, Hindrance, Supplied, Wanted};
use whichagent_words::{Message, Words};
use yew::Callback;

use crate::bridge::Dropped;

/// Files that are read at once, between two reports of progress.
const BATCH: usize = 200;

#[derive(Clone, Copy)]
pub(super) enum Progress {
    /// This many files and folders have been found so far.
    Listing(usize),
    /// So many files have been read, of so many.
    Reading(usize, usize),
    /// So many steps of the rules have run, of so many.
    Checking(usize, usize),
}

/// A drop, and what the core has been given of it so far.
pub(super) struct Reading {
    pub(super) browser: Dropped,
    supplied: RefCell<setup::Dropped>,
    pub(super) is_cancelled: Cell<bool>,
}

impl Reading {
    pub(super) fn new(browser: Dropped) -> Self {
        Self { browser, supplied: RefCell::default(), is_cancelled: Cell::new(false) }
    }

    /// The names at the top of the drop.
    pub(super) async fn top(&self) -> Vec<String> {
        self.browser.names_in(vec![String::new()]).await.pop().flatten().unwrap_or_default()
    }

    /// What the drop makes of `workspace`. The error is a clause, and empty if the reading was cancelled.
    pub(super) async fn arrive(
        &self,
        workspace: &Workspace,
        choices: &Choices,
        progress: &Callback<Progress>,
    ) -> Result<Arrival, Message> {
        let mut found = 0;
        loop {
            let attempt = self.supplied.borrow().arrive(workspace, choices);
            match attempt {
                Ok(arrival) => return Ok(arrival),
                Err(Hindrance::Wants(_)) if self.is_cancelled.get() => return Err(Message::default()),
                Err(Hindrance::Refused(cause)) => return Err(cause.words()),
                Err(Hindrance::Wants(Wanted::Files(files))) => self.supply_files(&files, progress).await,
                Err(Hindrance::Wants(Wanted::Folders(folders))) => {
                    progress.emit(Progress::Listing(found));
                    for (folder, names) in folders.iter().zip(self.browser.names_in(folders.clone()).await) {
                        found += names.as_ref().map_or(0, Vec::len);
                        self.supplied
                            .borrow_mut()
                            .supply_folder(folder, names.ok_or_else(|| t!(importing_unlisted).into()));
                    }
                }
            }
        }
    }

    /// Stops past a workspace's worth of bytes, so that the core can refuse the drop before more is read.
    async fn supply_files(&self, files: &[(String, usize)], progress: &Callback<Progress>) {
        let mut size = 0;
        for (index, batch) in files.chunks(BATCH).enumerate() {
            progress.emit(Progress::Reading(index * BATCH, files.len()));
            for ((path, _), supplied) in batch.iter().zip(self.browser.files(batch).await) {
                size += if let Supplied::Bytes(bytes) = &supplied { bytes.len() } else { 0 };
                self.supplied.borrow_mut().supply_file(path, supplied);
            }
            if size > WORKSPACE_BYTES || self.is_cancelled.get() {
                break;
            }
        }
    }
}
