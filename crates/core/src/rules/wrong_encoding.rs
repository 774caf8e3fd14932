use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, Warning};
use crate::diagnostic::Change;
use crate::engine::frontmatter::Unframed;
use crate::engine::text::line_at;
use crate::engine::workspace::Workspace;

pub(super) const RULE: Rule = Rule {
    id: "wrong-encoding",
    severity: Error,
    summary: "A file is not UTF-8 with LF or CRLF line ends.",
    explanation: "Claude Code reads every file as UTF-8. In UTF-16, which `>` writes in Windows PowerShell, or with \
        lines that end in CR alone, it finds no frontmatter. In an encoding such as Windows-1252 the file \
        loads, but each accented letter becomes `�`.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Spoilt("", save_as_utf16),
    checks: &[Check::Agent(check)],
};

/// The characters of Windows-1252 from 0x80. From 0xA0 on it is the same as Unicode.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

fn save_as_utf16(workspace: &mut Workspace) {
    for file in workspace.files.values_mut() {
        let units = [0xfeff].into_iter().chain(file.text().encode_utf16());
        *file = units.flat_map(u16::to_le_bytes).collect::<Vec<u8>>().into();
    }
}

fn check(it: &Subject, report: &mut Report) {
    let (text, bytes) = (it.text(), it.contents.bytes());
    let start = 0..text.ceil_char_boundary(3).min(line_at(text, 0).end);
    let (diagnostic, title, safe, converted) = match it.unframed() {
        Some(why @ Unframed::Utf16) => {
            (report.lost(it, &start, why).help("save it as UTF-8"), "Convert to UTF-8", true, from_utf16(bytes))
        }
        Some(why @ Unframed::CrLineEnds) => {
            let diagnostic = report.lost(it, &start, why).help("save it with LF or CRLF line ends");
            let converted = bytes.split(|&byte| byte == b'\r').map(|line| line.strip_prefix(b"\n").unwrap_or(line));
            (diagnostic, "Convert the line ends to LF", true, converted.collect::<Vec<_>>().join(&b'\n'))
        }
        _ => {
            let Err(error) = str::from_utf8(bytes) else { return };
            let span = error.valid_up_to()..error.valid_up_to() + '�'.len_utf8();
            let message = "this file is not UTF-8, so Claude Code reads some of its characters as `�`";
            let diagnostic = report.at(it, &span, message.into()).severity(Warning).help("save it as UTF-8");
            (diagnostic, "Convert from Windows-1252", false, from_windows_1252(bytes))
        }
    };
    diagnostic.offer(title, safe, vec![Change::Reencode { file: it.file.clone(), contents: converted.into() }]);
}

fn from_utf16(bytes: &[u8]) -> Vec<u8> {
    let decode = if matches!(bytes, [0xfe, 0xff, ..] | [0, ..]) { u16::from_be_bytes } else { u16::from_le_bytes };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(decode).collect();
    String::from_utf16_lossy(units.strip_prefix(&[0xfeff]).unwrap_or(&units)).into()
}

/// What is UTF-8 already stays as it is.
fn from_windows_1252(bytes: &[u8]) -> Vec<u8> {
    let character = |&byte: &u8| WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into());
    let chunks =
        bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(character)));
    chunks.collect::<String>().into()
}
