//! The playground as a component: a [`Provider`] holds one workspace, and [`Panes`] shows it.

mod context;
mod panes;

pub(crate) use self::context::{Options, Playground, Provider, use_playground};
pub(crate) use self::panes::Panes;
