use memchr::memchr_iter;

use super::fix::edited;
use super::kit::encoding::from_utf16;
use super::kit::{Check, Error, Hint, Recorded, Report, Rule, Sample, Subject, Warning};
use crate::diagnostic::Change;
use crate::engine::frontmatter::Unframed;
use crate::engine::release::{Behaviour, Release};
use crate::engine::text::{line_at, line_end};
use crate::engine::workspace::{Contents, Workspace};

pub(super) const RULE: Rule = Rule {
    id: "wrong-encoding",
    severity: Error,
    summary: phrase!(wrong_encoding_summary),
    explanation: phrase!(wrong_encoding_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), save_as_utf16),
    checks: &[Check::Agent(check)],
};

fn save_as_utf16(workspace: &mut Workspace) {
    for file in workspace.files.values_mut() {
        let units = [0xfeff].into_iter().chain(file.text().encode_utf16());
        *file = units.flat_map(u16::to_le_bytes).collect::<Vec<u8>>().into();
    }
}

fn check(it: &Subject, report: &mut Report) {
    let (text, bytes) = (it.text(), it.contents.bytes());
    let start = 0..text.ceil_char_boundary(3).min(line_at(text, 0).end);
    match (it.unframed(), str::from_utf8(bytes)) {
        (Some(why @ Unframed::Utf16), _) => {
            let diagnostic = report.lost(it, &start, why).help(say!(wrong_encoding_save_as_utf8));
            diagnostic.offer(say!(wrong_encoding_fix_utf8), true, saved_as(it, from_utf16(bytes)));
        }
        (Some(why @ Unframed::CrLineEnds), _) => {
            let diagnostic = report.lost(it, &start, why).help(say!(wrong_encoding_save_with_lf));
            let lines = bytes.split(|&byte| byte == b'\r').map(|line| line.strip_prefix(b"\n").unwrap_or(line));
            let converted = lines.collect::<Vec<_>>().join(&b'\n');
            diagnostic.offer(say!(wrong_encoding_fix_lf), true, saved_as(it, Some(converted)));
        }
        (Some(why @ Unframed::ByteOrderMark), _) => {
            let since = Behaviour::ReadsPastBom.releases().since.unwrap_or(Release::latest());
            report.lost(it, &start, why).help(say!(wrong_encoding_save_without_mark, since)).offer(
                say!(wrong_encoding_fix_mark),
                true,
                saved_as(it, Some(bytes[start.end..].to_vec())),
            );
        }
        (_, Err(error)) => report_other_encoding(it, error.valid_up_to(), report),
        (_, Ok(_)) => check_lone_cr(it, report),
    }
}

fn report_other_encoding(it: &Subject, at: usize, report: &mut Report) {
    let message = say!(wrong_encoding_not_utf8);
    report.at(it, &(at..at + '�'.len_utf8()), message).severity(Warning).help(say!(wrong_encoding_name_encoding));
}

/// Editors show a CR without an LF as a line break, or not at all, and change it when they save.
fn check_lone_cr(it: &Subject, report: &mut Report) {
    let text = it.text();
    let is_alone = |at: &usize| !text[at + 1..].starts_with('\n');
    let lone: Vec<usize> = memchr_iter(b'\r', text.as_bytes()).filter(is_alone).collect();
    let (Some(&first), Some(_)) = (lone.first(), it.document()) else { return };
    let edits: Vec<_> = lone.iter().map(|&at| (at..at + 1, line_end(text))).collect();
    report
        .at(it, &(first..first + 1), say!(wrong_encoding_lone_cr))
        .severity(Hint)
        .help(say!(wrong_encoding_end_like_others))
        .offer(say!(wrong_encoding_fix_line_ends), true, saved_as(it, Some(edited(text, &edits))));
}

fn saved_as(it: &Subject, contents: Option<impl Into<Contents>>) -> Vec<Change> {
    contents
        .map(|contents| Change::Reencode { file: it.path().into(), contents: contents.into() })
        .into_iter()
        .collect()
}
