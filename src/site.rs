//! Where the site lives, and the files that it holds.

use js_sys::Uint8Array;
use whichagent_words::Message;

use crate::bridge;

/// What a shared link starts with: the build's `WHICHAGENT_BASE_URL`, or else the page's own address.
pub(crate) fn base() -> String {
    let own = || gloo::utils::window().location().href().unwrap_or_default();
    let address = option_env!("WHICHAGENT_BASE_URL").filter(|url| !url.is_empty()).map_or_else(own, String::from);
    address.split(['?', '#']).next().unwrap_or_default().into()
}

/// Whether `address` leads somewhere only on this computer.
pub(crate) fn is_local(address: &str) -> bool {
    let host = address.split('/').nth(2).unwrap_or_default();
    let name = host.split(':').next().unwrap_or_default();
    let is_loopback = name.starts_with("127.") && name.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    address.starts_with("file:")
        || is_loopback
        || matches!(name, "localhost" | "0.0.0.0")
        || name.ends_with(".localhost")
        || host.starts_with("[::1]")
}

/// Where to download the whole playground as one file, unless this page is that file.
pub(crate) fn offline_file() -> Option<&'static str> {
    (!gloo::utils::document_element().has_attribute("data-offline")).then_some("whichagent.html")
}

/// The folder of the manual. The offline file has none beside it, so there it is that of the public site, if there is one.
pub(crate) fn manual() -> Option<String> {
    let public = Some(env!("CARGO_PKG_HOMEPAGE").trim_end_matches('/')).filter(|address| !address.is_empty());
    offline_file().map(|_| ".").or(public).map(|site| format!("{site}/manual/"))
}

/// The project's repository or, while it has no address, the manual's page about the source.
pub(crate) fn source() -> Option<String> {
    match env!("CARGO_PKG_REPOSITORY") {
        "" => manual().map(|manual| manual + "contributing.html"),
        repository => Some(repository.into()),
    }
}

/// The bytes of a file beside the page. The offline file holds a copy of every file of the build.
pub(crate) async fn read(path: &str) -> Result<Vec<u8>, Message> {
    let read = bridge::read_site_file(path).await;
    if let Some(status) = read.as_f64() {
        return Err(say!(site_refused, status = status as u32));
    }
    match read.as_string().as_deref() {
        None => Ok(Uint8Array::from(read).to_vec()),
        Some("offline") => Err(say!(site_offline)),
        Some("cross-origin") => Err(say!(site_cross_origin)),
        Some(_) => Err(say!(site_unreachable)),
    }
}

#[cfg(test)]
mod tests {
    use super::is_local;

    #[test]
    fn tells_addresses_that_others_cannot_open() {
        for local in
            ["file:///a.html", "http://localhost:80/", "http://127.0.0.1/", "http://[::1]:8/", "http://a.localhost/"]
        {
            assert!(is_local(local), "{local}");
        }
        for public in ["https://example.com/localhost/", "https://localhost.example.com/", "https://127.example.com/"] {
            assert!(!is_local(public), "{public}");
        }
    }
}
