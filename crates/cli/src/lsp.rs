//! `lsp`: a language server on standard input and output. It shows what the core says, and decides nothing.

mod assist;
mod client;
mod documents;
mod edits;
mod file;
mod findings;
mod fixes;
mod names;
mod overlay;
mod project;
mod server;
mod text;
mod uri;
mod wire;
mod world;

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::Outcome;
use crate::cli::{Lsp, Session};
use crate::output::Output;
use server::Server;

/// The shortest time between two looks at the disk.
const PAUSE: Duration = Duration::from_millis(500);
/// The pause is at least this many times as long as a look takes, so that a large or slow disk costs little.
const PAUSE_PER_LOOK: u32 = 25;

pub(crate) fn run(options: &Lsp, out: &mut Output) -> Result<Outcome> {
    let Lsp { claude_code, managed_dir, flags, .. } = options.clone();
    let mut server = Server::new(Session { workspace: None, claude_code, managed_dir, flags });
    let out = out.exact()?;
    let (sender, inbox) = mpsc::channel();
    thread::spawn(move || wire::messages(io::stdin().lock()).try_for_each(|message| sender.send(message)));

    let mut next_look = Instant::now() + PAUSE;
    loop {
        let first = match inbox.recv_timeout(next_look.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Disconnected) => return Ok(server.outcome()),
            received => received.ok(),
        };
        // All that has come is taken first, so that a burst of keys is checked once.
        for message in first.into_iter().chain(inbox.try_iter()) {
            if server.receive(message).is_break() {
                return Ok(server.outcome());
            }
            wire::send(server.outbox(), out)?;
        }
        let now = Instant::now();
        if now >= next_look {
            server.look_at_disk();
            next_look = now + PAUSE.max(now.elapsed() * PAUSE_PER_LOOK);
        }
        server.publish();
        wire::send(server.outbox(), out)?;
    }
}
