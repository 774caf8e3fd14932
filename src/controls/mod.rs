//! Controls that every screen shares. They take props, and know nothing of a workspace.

mod dialog;
mod focus;
mod icon;
mod menu;
mod prose;
mod tabs;
mod toast;

pub(crate) use self::dialog::Dialog;
pub(crate) use self::icon::{Icon, icon_button};
pub(crate) use self::menu::{Menu, MenuItem};
pub(crate) use self::prose::{count, prose};
pub(crate) use self::tabs::{Tab, Tabs};
pub(crate) use self::toast::Toast;
