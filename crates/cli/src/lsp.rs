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
use findings::Extent;
use server::Server;

/// The shortest time between two looks at the disk.
const PAUSE: Duration = Duration::from_millis(500);
/// The pause is at least this many times as long as a look takes, so that a large or slow disk costs little.
const PAUSE_PER_LOOK: u32 = 25;
/// The editor is at rest once it has sent nothing for this long. Until then only its open files are checked.
const REST: Duration = Duration::from_millis(200);
/// The longest that a look at the disk, and the findings of the other files, wait for that.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) fn run(options: &Lsp, out: &mut Output) -> Result<Outcome> {
    let Lsp { claude_code, managed_dir, flags, .. } = options.clone();
    let mut server = Server::new(Session { workspace: None, claude_code, managed_dir, flags });
    let out = out.exact()?;
    let (sender, inbox) = mpsc::channel();
    thread::spawn(move || wire::messages(io::stdin().lock()).try_for_each(|message| sender.send(message)));

    let mut next_look = Instant::now() + PAUSE;
    loop {
        let until_look = next_look.saturating_duration_since(Instant::now());
        let first = match inbox.recv_timeout(if server.owes_other_files { REST } else { until_look.max(REST) }) {
            Err(RecvTimeoutError::Disconnected) => return Ok(server.outcome()),
            received => received.ok(),
        };
        let is_at_rest = first.is_none();
        // All that has come is taken first, so that a burst of keys is checked once.
        for message in first.into_iter().chain(inbox.try_iter()) {
            if server.receive(message).is_break() {
                return Ok(server.outcome());
            }
            wire::send(server.outbox(), out)?;
        }
        let now = Instant::now();
        let has_time = is_at_rest || now >= next_look + PATIENCE;
        if has_time && now >= next_look {
            server.look_at_disk();
            next_look = now + PAUSE.max(now.elapsed() * PAUSE_PER_LOOK);
        }
        server.publish(if has_time { Extent::AllFiles } else { Extent::OpenFiles });
        wire::send(server.outbox(), out)?;
    }
}
