//! Writes changes as a unified diff, byte for byte.

use std::ops::Range;

use super::{File, FileChange, replacements};

/// The unchanged lines on each side of a change.
const CONTEXT: usize = 3;

/// A patch for `git apply` or `patch -p1`, to run in the folder that the paths start from. Each change must
/// [fit](FileChange::fits_a_patch).
///
/// It avoids `diff --git` lines, because with them git counts paths from the repository's root, and in a subfolder
/// skips the files without a word. So a move is written as a deletion and an addition. Only the deletion of an empty
/// file needs such a line, so in a subfolder of a repository that file stays.
pub fn patch(changes: &[FileChange]) -> Vec<u8> {
    let mut out = Vec::new();
    let mut empty_files = Vec::new();
    for change in changes {
        let (before, after) = (change.before.as_ref(), change.after.as_ref());
        match change.vacated_path() {
            None => write_file(&mut out, before, after),
            Some(path) => {
                if bytes(before).is_empty() {
                    empty_files.push(path);
                } else {
                    write_file(&mut out, before, None);
                }
                write_file(&mut out, None, after);
            }
        }
    }
    // These come last, or git would take the next file's lines for theirs.
    for path in empty_files {
        out.extend(
            format!("diff --git {} {}\ndeleted file mode 100644\n", quoted("a", path), quoted("b", path)).bytes(),
        );
    }
    out
}

fn write_file(out: &mut Vec<u8>, before: Option<&File>, after: Option<&File>) {
    if before == after {
        return;
    }
    out.extend(format!("--- {}\n+++ {}\n", header("a", before), header("b", after)).bytes());
    if before.is_none() && bytes(after).is_empty() {
        // A diff needs a line, so an empty file is one empty line without an end.
        out.extend(b"@@ -0,0 +1,1 @@\n");
        write_lines(out, b'+', &[b""]);
    } else {
        write_hunks(out, bytes(before), bytes(after));
    }
}

fn bytes(file: Option<&File>) -> &[u8] {
    file.and_then(File::contents).map_or(&[], |contents| contents.bytes())
}

fn header(side: &str, file: Option<&File>) -> String {
    match file {
        None => "/dev/null".into(),
        // A tab marks the end of a name that has spaces.
        Some(file) if file.path.contains(' ') => quoted(side, &file.path) + "\t",
        Some(file) => quoted(side, &file.path),
    }
}

/// The path as git writes it: in C's quotes, if it has a character that would end it or act on a terminal.
fn quoted(side: &str, path: &str) -> String {
    let is_odd = |c: char| c.is_control() || c == '"' || c == '\\';
    if !path.contains(is_odd) {
        return format!("{side}/{path}");
    }
    let escaped = |c: char| -> String {
        if is_odd(c) { c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect() } else { c.into() }
    };
    format!("\"{side}/{}\"", path.chars().map(escaped).collect::<String>())
}

fn write_hunks(out: &mut Vec<u8>, before: &[u8], after: &[u8]) {
    let (old, new) = (lines(before), lines(after));
    let replacements = replacements(&old, &new);
    for hunk in replacements.chunk_by(|one, next| next.old.start - one.old.end <= 2 * CONTEXT) {
        let (first, last) = (&hunk[0], &hunk[hunk.len() - 1]);
        let (above, below) = (first.old.start.min(CONTEXT), (old.len() - last.old.end).min(CONTEXT));
        let old_lines = span(first.old.start - above..last.old.end + below);
        let new_lines = span(first.new.start - above..last.new.end + below);
        out.extend(format!("@@ -{old_lines} +{new_lines} @@\n").bytes());
        let mut written = first.old.start - above;
        for replacement in hunk {
            write_lines(out, b' ', &old[written..replacement.old.start]);
            write_lines(out, b'-', &old[replacement.old.clone()]);
            write_lines(out, b'+', &new[replacement.new.clone()]);
            written = replacement.old.end;
        }
        write_lines(out, b' ', &old[written..written + below]);
    }
}

/// To git only LF ends a line, whatever the encoding.
fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

/// The first line, counted from 1, and how many. An empty range names the line before it.
fn span(lines: Range<usize>) -> String {
    format!("{},{}", lines.start + usize::from(!lines.is_empty()), lines.len())
}

fn write_lines(out: &mut Vec<u8>, sign: u8, lines: &[&[u8]]) {
    for line in lines {
        out.push(sign);
        out.extend(*line);
        if !line.ends_with(b"\n") {
            out.extend(b"\n\\ No newline at end of file\n");
        }
    }
}
