use super::kit::{Check, Hint, Report, Rule, Sample, Subject};
use crate::engine::text::{is_cyrillic, loosely};

pub(super) const RULE: Rule = Rule {
    id: "vague-description",
    severity: Hint,
    summary: phrase!(vague_description_summary),
    explanation: phrase!(vague_description_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Files(
        "---
name: reviewer
< description: Helps with code
> description: Reviews a diff. Use it before each commit.
@@",
    ),
    checks: &[Check::Agent(check)],
};

/// In UTF-8, where scripts that say more in a character also take more bytes for it. Cyrillic counts as Latin does.
const SHORT_BYTES: usize = 15;

/// German and Russian words that fit any agent. "Helps with code" is past the limit in these languages.
const EMPTY_WORDS: &str = "agent allem allgemeiner assistent aufgaben bei beim code dem den der ein für helfer hilfreicher \
    hilft mit nützlicher programmieren unterstützt verschiedenen агент ассистент в во всем всём для задач задачами код кода \
    кодом написании писать по полезный помогает помощник работе работы разными разных с со универсальный";
/// The same in Chinese, each before any that is a part of it.
const EMPTY_CHINESE: &str =
    "一个 有用 通用 各种 帮助 协助 用户 处理 完成 编写 编程 代码 相关 任务 问题 工作 助手 智能体 代理 的 写";

fn check(it: &Subject, report: &mut Report) {
    let Some((entry, text)) = it.entry("description").and_then(|entry| Some((entry, entry.value.as_str()?))) else {
        return;
    };
    let is_name = text.len() <= 2 * it.name.len() && loosely(text) == loosely(it.own_name());
    let is_whole = it.meant_closing.is_none() && !text.is_empty();
    if is_whole && (is_short(text) || is_name || has_only_empty_words(text)) {
        let message = say!(vague_description_says_little);
        report.at(it, &entry.value.span, message).help(say!(vague_description_say_more));
    }
}

fn is_short(text: &str) -> bool {
    let text = text.trim();
    text.len() <= 2 * SHORT_BYTES && text.len() - text.matches(is_cyrillic).count() <= SHORT_BYTES
}

fn has_only_empty_words(text: &str) -> bool {
    let is_empty = |word: &str| {
        let chinese = EMPTY_CHINESE.split(' ').take_while(|_| !word.is_ascii());
        let rest = chinese.fold(word.to_lowercase(), |rest, empty| rest.replace(empty, ""));
        rest.is_empty() || EMPTY_WORDS.split(' ').any(|empty| empty == rest)
    };
    text.split(|c: char| !c.is_alphanumeric()).all(is_empty)
}
