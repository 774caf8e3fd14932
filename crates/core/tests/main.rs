//! The tests of the core.

mod answers;
mod assist;
mod edit;
mod edit_pastes;
mod layers;
mod permissions;
mod properties;
mod recordings;
mod references;
mod rename;
mod routes;
mod rules;
mod support;
mod transport;
