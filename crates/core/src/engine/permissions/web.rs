//! `WebFetch(domain:…)` rules. These follow the manual, since a recording would have to fetch.

use crate::engine::text::matches_glob;

/// Whether `domain:pattern` matches the host of `url`.
pub(super) fn matches_domain(specifier: &str, url: &str) -> bool {
    let Some(pattern) = specifier.strip_prefix("domain:") else { return false };
    let (pattern, host) = (plain(pattern), plain(host(url)));
    let labels: Vec<&str> = host.split('.').collect();
    let matches_labels = |pattern: &str, labels: &[&str]| {
        pattern.split('.').count() == labels.len()
            && pattern.split('.').zip(labels).all(|(wanted, label)| matches_glob(wanted, label))
    };
    match pattern.strip_prefix("*.") {
        Some(parent) => (1..labels.len()).any(|subdomains| matches_labels(parent, &labels[subdomains..])),
        None => pattern == "*" || matches_labels(&pattern, &labels),
    }
}

fn plain(domain: &str) -> String {
    domain.trim_end_matches('.').to_lowercase()
}

fn host(url: &str) -> &str {
    let after_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
    let authority = after_scheme.split(['/', '\\', '?', '#']).next().unwrap_or_default();
    let with_port = authority.rsplit('@').next().unwrap_or_default();
    match with_port.rsplit_once(':') {
        Some((host, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => host,
        _ => with_port,
    }
}
