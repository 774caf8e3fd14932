//! The language that this run speaks: `--lang`, else `WHICHAGENT_LANG`, else English.

use std::env;

use clap::ArgMatches;
use whichagent_words::{Language, Message, code, or};

const FLAG: &str = "--lang";
const VARIABLE: &str = "WHICHAGENT_LANG";

macro_rules! pack {
    ($tag:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $tag, ".txt"))
    };
}

/// Call it before anything is worded. The help is worded before clap reads the flags, so this looks for its own.
pub(crate) fn choose() {
    Language::German.supply(pack!("de"));
    Language::Russian.supply(pack!("ru"));
    Language::Chinese.supply(pack!("zh"));
    asked_for().unwrap_or_default().choose();
}

/// The language server speaks its editor's language, unless another is asked for.
pub(crate) fn follow_editor(locale: Option<&str>) {
    asked_for().or_else(|| Language::tagged(locale?)).unwrap_or_default().choose();
}

/// The one that the flag or the variable names.
fn asked_for() -> Option<Language> {
    let arguments = env::args_os().map(|it| it.to_string_lossy().into_owned());
    let mut ours = arguments.take_while(|it| it != "--").skip_while(|it| it.split('=').next() != Some(FLAG));
    let flag = ours.next().and_then(|flag| flag.split_once('=').map(|(_, tag)| tag.to_owned()).or_else(|| ours.next()));
    flag.into_iter().chain(env::var(VARIABLE)).find_map(|tag| Language::tagged(&tag))
}

/// Reads the flag's value, for clap.
pub(crate) fn named(tag: &str) -> Result<Language, Message> {
    Language::tagged(tag).ok_or_else(|| say!(language_unknown, tags = or(Language::OFFERED.map(|it| code(it.tag())))))
}

/// JSON is for programs, and what `hook` says is for Claude Code, so their messages are English whatever was asked for.
pub(crate) fn keep_json_english(matches: &ArgMatches) {
    let Some((command, options)) = matches.subcommand() else { return };
    let mut formats = options.try_get_raw("format").ok().flatten().into_iter().flatten();
    if matches!(command, "predict" | "hook") || formats.any(|format| format == "json" || format == "sarif") {
        Language::English.choose();
    }
}
