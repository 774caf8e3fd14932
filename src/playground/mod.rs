//! The playground as a component: a [`Provider`] holds one workspace, and [`Panes`] shows it.

mod checking;
mod context;
mod panes;
mod store;
mod undo;
mod verdict_line;

pub(crate) use self::checking::{Checked, check_gradually, use_checked};
pub(crate) use self::context::{Options, Playground, Provider, use_playground};
pub(crate) use self::panes::Panes;
pub(crate) use self::undo::{HistoryButtons, press_history_key};
pub(crate) use self::verdict_line::VerdictLine;
