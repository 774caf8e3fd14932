//! Line icons on a 16-unit grid. They are decoration: the meaning is always in text too.

use yew::html::IntoPropValue;

use crate::ui::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Arrow,
    Check,
    ChevronDown,
    ChevronRight,
    Close,
    Copy,
    Download,
    Error,
    File,
    Fix,
    Folder,
    Globe,
    Hint,
    Link,
    Lock,
    Logo,
    Plus,
    Redo,
    Shadowed,
    Sliders,
    Table,
    Trash,
    Undo,
    Upload,
    Warning,
    Wins,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Arrow => "M3 8h10M9 4l4 4-4 4",
            Self::Check => "m3 8.5 3.2 3.2L13 4.8",
            Self::ChevronDown => "m4.5 6.5 3.5 3.5 3.5-3.5",
            Self::ChevronRight => "m6.5 4.5 3.5 3.5-3.5 3.5",
            Self::Close => "m4 4 8 8m0-8-8 8",
            Self::Copy => "M5.5 5.5h8v8h-8zM10.5 3v-.5h-8v8H3",
            Self::Download => "M8 2.5V10M5 7l3 3 3-3M2.5 11v2.5h11V11",
            Self::Error => "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M6 6l4 4m0-4-4 4",
            Self::File => "M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5",
            Self::Fix => "M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z",
            Self::Folder => "M2 3.5h4l1.5 2H14V13H2z",
            Self::Globe => "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M2 8h12M8 2c-3.3 3-3.3 9 0 12 3.3-3 3.3-9 0-12",
            Self::Hint => "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 7.5V11M8 5.2v.1",
            Self::Link => "m6.5 9.5 3-3M7 4.5l1-1A3.2 3.2 0 0 1 12.5 8l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",
            Self::Lock => "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
            Self::Logo => "M3 4h.01M6.5 4H13M6.5 8H11M6.5 12H9",
            Self::Plus => "M8 3.5v9M3.5 8h9",
            Self::Redo => "m10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
            Self::Shadowed => "M8 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
            Self::Sliders => "M2.5 5h6m3 0h2M10 3v4M2.5 11h2m3 0h6M6 9v4",
            Self::Table => "M2.5 3h11v10h-11zM2.5 6.5h11M6.5 6.5V13",
            Self::Trash => "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
            Self::Undo => "m5.5 3-3 3 3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7",
            Self::Upload => "M8 10V2.5M5 5.5l3-3 3 3M2.5 11v2.5h11V11",
            Self::Warning => "M8 2.2 14.3 13.3H1.7zM8 6.5V9M8 11.2v.1",
            Self::Wins => "M8 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
        }
    }
}

impl IntoPropValue<Html> for Icon {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl From<Icon> for Html {
    fn from(icon: Icon) -> Self {
        let class = if icon == Icon::Wins { "icon is-filled" } else { "icon" };
        html! { <svg {class} viewBox="0 0 16 16" aria-hidden="true"><path d={icon.path()} /></svg> }
    }
}

/// A square button whose label is its tooltip and its accessible name.
pub(crate) fn icon_button(icon: Icon, label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    let label: AttrValue = label.into();
    html! {
        <button type="button" class="button is-quiet is-icon" title={&label} aria-label={&label} {onclick}>{ icon }</button>
    }
}
