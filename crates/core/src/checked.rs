//! What an analysis and its diagnostics say together: how each agent will run, and the overview of all.

mod outlook;
mod overview;

pub use outlook::{Outlook, Runs};
pub use overview::{AgentSummary, Overview};
