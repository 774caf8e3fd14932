//! `file:` URIs and paths.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':');

/// `None` for what is no file, such as an `untitled:` or a `git:` document.
pub(super) fn to_path(uri: &Uri) -> Option<PathBuf> {
    decoded(uri.as_str(), cfg!(windows)).map(PathBuf::from).filter(|path| path.is_absolute())
}

pub(super) fn of_path(path: &Path) -> Option<Uri> {
    encoded(path.to_str()?, cfg!(windows)).parse().ok()
}

fn decoded(uri: &str, on_windows: bool) -> Option<String> {
    let (scheme, rest) = uri.split_once(':')?;
    let rest = percent_decode_str(rest).decode_utf8().ok().filter(|_| scheme.eq_ignore_ascii_case("file"))?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", &*rest),
    };
    match (matches!(host, "" | "localhost"), on_windows) {
        (true, false) => Some(path.into()),
        (false, false) => None,
        (true, true) => {
            // VS Code writes the drive in lower case, and Windows in upper case.
            let (drive, rest) = path.strip_prefix('/')?.split_once(':')?;
            Some(format!("{}:{}", drive.to_ascii_uppercase(), rest.replace('/', "\\")))
        }
        (false, true) => Some(format!(r"\\{host}{}", path.replace('/', "\\"))),
    }
}

fn encoded(path: &str, on_windows: bool) -> String {
    let slashed =
        if on_windows { path.replace('\\', "/").replace("//?/UNC/", "//").replace("//?/", "") } else { path.into() };
    let start = match slashed.starts_with("//") && on_windows {
        true => "file:",
        false if on_windows => "file:///",
        false => "file://",
    };
    format!("{start}{}", utf8_percent_encode(&slashed, ENCODED))
}

#[cfg(test)]
mod tests {
    use super::{decoded, encoded};

    #[test]
    fn a_path_and_its_uri_give_each_other() {
        for (path, uri, on_windows) in [
            ("/my shop/é#?%[1]\\.md", "file:///my%20shop/%C3%A9%23%3F%25%5B1%5D%5C.md", false),
            (r"C:\My Shop\a.md", "file:///C:/My%20Shop/a.md", true),
            (r"\\server\share\a.md", "file://server/share/a.md", true),
        ] {
            assert_eq!(encoded(path, on_windows), uri);
            assert_eq!(decoded(uri, on_windows).unwrap(), path);
        }
    }

    #[test]
    fn each_editors_spelling_gives_the_same_path() {
        for uri in ["file:///c%3A/a.md", "file:///c:/a.md", "FILE:/C:/a.md", "file://localhost/C%3a/a.md"] {
            assert_eq!(decoded(uri, true).unwrap(), r"C:\a.md");
        }
        assert_eq!(encoded(r"\\?\UNC\server\share", true), "file://server/share");
        for uri in ["untitled:Untitled-1", "git:/a.md", "file://server/a.md", "file:///%ff"] {
            assert_eq!(decoded(uri, false), None);
        }
    }
}
