//! Paths inside a workspace: relative to its root, with `/` between the parts. The root is `""`.

/// Stands for the workspace's root in arguments, variables and files.
pub(crate) const ROOT: &str = "{root}/";
/// The repository's root.
pub(crate) const PROJECT: &str = "project";
pub(crate) const HOME: &str = "home";
pub(crate) const MANAGED: &str = "managed";
/// Holds the plugins that lie in no other folder of the workspace.
pub(crate) const PLUGINS: &str = "plugins";
/// The root stands for the nearest folder above the project. This holds those above that, as `02`, `03` and so on.
pub(crate) const ABOVE: &str = "above-project";

pub(crate) fn join(folder: &str, rest: &str) -> String {
    if folder.is_empty() { rest.into() } else { [folder, "/", rest].concat() }
}

/// The part of `path` below `folder`.
pub(crate) fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

/// The same, whatever the case of the folder's letters.
pub(crate) fn below_in_any_case<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    below(path, path.get(..folder.len()).filter(|start| start.eq_ignore_ascii_case(folder))?)
}

/// The glob that matches this path and no other.
pub(crate) fn as_glob(path: &str) -> String {
    path.chars().flat_map(|c| "\\*?[]{},!".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

pub(crate) fn is_within(path: &str, folder: &str) -> bool {
    path == folder || below(path, folder).is_some()
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// The file's name without its last extension.
pub(crate) fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(crate) fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

/// `folder` and each folder above it, ending with the root.
pub(crate) fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |folder| (!folder.is_empty()).then(|| parent(folder)))
}

/// What a path that someone typed in the folder `base` means. One that leads out of the workspace
/// keeps a leading `/` or `..`, so it names no file.
pub(crate) fn resolve(base: &str, typed: &str) -> String {
    let (base, rest) = match (typed.strip_prefix(ROOT), typed.strip_prefix("~/")) {
        (Some(rest), _) => ("", rest),
        (_, Some(rest)) => (HOME, rest),
        _ if typed.starts_with('/') => return typed.into(),
        _ => (base, typed),
    };
    let mut parts: Vec<&str> = Vec::new();
    for part in base.split('/').chain(rest.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::resolve;

    #[test]
    fn typed_paths_resolve_against_the_working_folder() {
        assert_eq!(resolve("project/web", "../../plugins/./kit/"), "plugins/kit");
        assert_eq!(resolve("project", "{root}/other"), "other");
        assert_eq!(resolve("project", "~/kit"), "home/kit");
        assert_eq!(resolve("project", "../../../project"), "../../project");
    }
}
