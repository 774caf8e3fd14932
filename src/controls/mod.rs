//! Controls that every screen shares. They take props, and know nothing of a workspace.

mod dialog;
mod diff;
mod focus;
pub(crate) mod form;
mod icon;
mod menu;
mod prose;
mod qr_code;
mod secret;
mod splitter;
mod tabs;
mod toast;
mod virtual_list;

pub(crate) use self::dialog::Dialog;
pub(crate) use self::diff::diff;
pub(crate) use self::focus::focus_first;
pub(crate) use self::icon::{Icon, icon_button};
pub(crate) use self::menu::{Menu, MenuItem};
pub(crate) use self::prose::{clipped, prose, prose_around};
pub(crate) use self::qr_code::{QR_CODE_LIMIT, qr_code};
pub(crate) use self::secret::{hide_secrets, reveal_button, secrets_in};
pub(crate) use self::splitter::{Edge, use_pane_size};
pub(crate) use self::tabs::{Tab, Tabs};
pub(crate) use self::toast::{Toast, use_reading_time};
pub(crate) use self::virtual_list::{ListRole, VirtualList};
