//! A workspace as a file to download.

use std::rc::Rc;

use whichagent_core::{Workspace, archive, share};

use crate::bridge;
use crate::controls::Icon;
use crate::ui::*;

/// In characters, before the extension.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Json,
    Zip,
}

/// Downloads the workspace under a name made from `title`.
pub(crate) fn export(workspace: &Rc<Workspace>, title: &str, format: Format) -> Callback<MouseEvent> {
    let (workspace, stem) = (workspace.clone(), file_stem(title));
    Callback::from(move |_| match format {
        Format::Json => bridge::download(&format!("{stem}.json"), workspace.to_json().as_bytes()),
        Format::Zip => bridge::download(&format!("{stem}.zip"), &archive::write(&workspace, now())),
    })
}

pub(crate) fn export_buttons(workspace: &Rc<Workspace>, title: &str) -> Html {
    let button = |(format, label): (Format, &'static str)| {
        html! { <button type="button" class="button" onclick={export(workspace, title, format)}>{ Icon::Download }{ label }</button> }
    };
    // Files within the limit can make JSON that is past it, which we would refuse to read.
    let json = share::to_json(workspace).is_ok().then_some((Format::Json, t!(export_json)));
    json.into_iter().chain([(Format::Zip, t!(export_zip))]).map(button).collect()
}

/// In seconds since 1970.
pub(super) fn now() -> i64 {
    (js_sys::Date::now() / 1000.0) as i64
}

/// Safe on every system, and never a name such as `settings` that an import would take for another kind of file.
pub(super) fn file_stem(title: &str) -> String {
    let words = title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = ["whichagent"].into_iter().chain(words).collect::<Vec<_>>().join("-");
    stem.chars().take(LONGEST_NAME).collect()
}

#[cfg(test)]
mod tests {
    use super::file_stem;

    #[test]
    fn a_file_name_holds_no_path() {
        assert_eq!(file_stem("../../etc/passwd"), "whichagent-etc-passwd");
        assert_eq!(file_stem("C:\\審査 (copy)"), "whichagent-C-審査-copy");
        assert_eq!(file_stem("..."), "whichagent");
    }
}
