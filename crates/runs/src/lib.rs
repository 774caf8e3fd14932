//! What really ran: reads Claude Code's transcripts, and sets each agent's runs beside the core's prediction.
//!
//! A [`Reader`] takes one file in pieces, and keeps only counts, names and times. A [`History`] joins the files into
//! sessions and runs, and a [`Report`] sets those beside an analysis. The crate has no disk and no clock.

#![warn(missing_docs)]

#[macro_use]
extern crate whichagent_words;

mod difference;
mod history;
mod json;
mod layout;
mod line;
mod projects;
mod reader;
mod report;
mod time;
mod transcript;
mod usage;
mod wording;

pub use difference::{Cause, Difference, Fact};
pub use history::{Caller, History, Reading, Session};
pub use layout::{TranscriptFile, folder_name};
pub use reader::{ReadFile, Reader};
pub use report::{AgentRuns, Idle, MissedCall, Proposal, Report, Selection};
pub use time::{Day, Time};
pub use usage::{Attempts, Tokens, Usage};
pub use wording::amount;

whichagent_words::catalogue!();
