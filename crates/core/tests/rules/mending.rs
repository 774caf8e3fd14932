//! How many of the files that Claude Code skips the fixes bring back. docs/method.md states the figure.

use std::collections::BTreeSet;
use std::{env, fs};

use whichagent_core::{Call, Contents, Diagnostic, Fixes, Severity, Standing, Topic, Workspace, analyze, fix_all};

use crate::support::{Case, own_cases, real_cases};

const PATH: &str = "project/.claude/agents/reviewer.md";

fn decoded(file: &Contents) -> String {
    let decode = match file.bytes() {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, ..] => u16::from_be_bytes,
        _ => return file.text().replace("\r\n", "\n").replace('\r', "\n"),
    };
    String::from_utf16_lossy(&file.bytes().as_chunks().0.iter().copied().map(decode).collect::<Vec<_>>())
}

fn words(text: &str) -> BTreeSet<String> {
    text.replace("\\n", " ")
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The label that a line starts with, and what follows it.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once([':', '：', '='])?;
    Some((label.trim_matches(|c: char| !c.is_alphanumeric()), rest))
}

/// What a reader takes for a field's text: the rest of its line, and the lines up to the next field or fence.
/// It is worked out apart from the code under test.
fn plain_value(text: &str, field: &str) -> Option<String> {
    let mut lines = text.lines();
    let (_, first) =
        lines.by_ref().take(40).filter_map(labelled).find(|(label, _)| label.eq_ignore_ascii_case(field))?;
    let is_field = |line: &str| {
        let is_key = |(label, _): (&str, _)| {
            let is_dialogue = label.starts_with(char::is_uppercase) || ["user", "assistant"].contains(&label);
            !line.starts_with([' ', '\t']) && !is_dialogue
                || Topic::Fields.terms().iter().any(|it| it.name.eq_ignore_ascii_case(label))
        };
        labelled(line).is_some_and(is_key)
    };
    let is_end =
        |line: &str| is_field(line) || line.starts_with('#') || !line.trim().is_empty() && words(line).is_empty();
    let value = [first].into_iter().chain(lines.take_while(|line| !is_end(line))).collect::<Vec<_>>().join("\n");
    (!words(&value).is_empty() && value.trim() != "null").then_some(value)
}

/// The file alone after its fixes, if it then loads with every word of its description and its last line.
/// Also says whether lines had to become comments for that.
fn mended(file: &Contents, fixes: Fixes) -> Result<(Workspace, bool), String> {
    let mut workspace = Workspace::default();
    workspace.files.insert(PATH.into(), file.clone());
    let fixed = fix_all(&analyze(&workspace), fixes, |_| true);
    let mut titles = fixed.mended.iter().filter_map(|it| it.fix.as_ref()).map(|fix| fix.title.to_string());
    let comments_out = titles.any(|title| ["Comment it out", "Make it a comment"].contains(&&*title));
    let analysis = analyze(&fixed.workspace);
    let agent = analysis.agents_in(PATH).find(|agent| agent.loads()).ok_or("it does not load")?;
    let text = decoded(file);
    let description = words(&plain_value(&text, "description").unwrap());
    let last =
        text.lines().rfind(|line| !words(line).is_empty()).filter(|line| labelled(line).is_none()).unwrap_or_default();
    let prompt = words(&agent.launch(&Call::default()).prompt.unwrap());
    if !description.is_subset(&words(agent.description())) || !words(last).is_subset(&prompt) {
        return Err(format!("text is lost: {:.400?}", analysis.text(PATH)));
    }
    workspace = analysis.workspace().clone();
    (workspace.interactive, workspace.complete, workspace.calls) = (false, true, vec![Call::to(agent.name())]);
    Ok((workspace, comments_out))
}

/// The share of the distinct skipped files with a name and a description that are mended.
/// `WHICHAGENT_MENDED` names a folder to write them to, as cases for the recorder.
fn measure(cases: &[Case], group: &str) -> f64 {
    let (mut seen, mut lines, mut commented, mut safely) = (BTreeSet::new(), Vec::new(), 0, 0);
    for case in cases {
        let analysis = analyze(&case.workspace);
        for path in analysis.agents().filter(|agent| agent.standing() == Standing::Skipped).filter_map(|it| it.file()) {
            let file = &case.workspace.files[path.name()];
            let is_plain = ["name", "description"].iter().all(|field| plain_value(&decoded(file), field).is_some());
            match (is_plain && seen.insert(file.bytes())).then(|| mended(file, Fixes::All)) {
                Some(Ok((it, comments_out))) => {
                    lines.push(format!("{{\"id\":\"mended-{}\",{}\n", seen.len(), &it.to_json()[1..]));
                    commented += usize::from(comments_out);
                    safely += usize::from(mended(file, Fixes::Safe).is_ok());
                }
                Some(Err(why)) => println!("{} {:.300?}: {why}", case.id, file.text()),
                None => {}
            }
        }
    }
    println!(
        "{group}: {} of {} skipped files are mended, {safely} by safe fixes alone, {commented} with lines made comments",
        lines.len(),
        seen.len()
    );
    if let Ok(folder) = env::var("WHICHAGENT_MENDED") {
        fs::write(format!("{folder}/{group}.jsonl"), lines.concat()).unwrap();
    }
    lines.len() as f64 / seen.len() as f64
}

#[test]
fn nine_in_ten_of_our_skipped_files_are_mended() {
    assert!(measure(&own_cases(), "own") >= 0.9);
}

#[test]
fn every_skipped_real_file_is_mended() {
    let Some(cases) = real_cases() else { return };
    assert!(measure(&cases, "real") >= 1.0);
}

/// The same faults, put into an agent that works.
fn spoilt(text: &str, description: &str) -> Vec<(&'static str, Contents)> {
    let line = text.lines().find(|line| line.starts_with("description:")).unwrap_or_default();
    let is_one_line = words(line).is_superset(&words(description)) && !description.contains("---");
    let described = |value: String| {
        if is_one_line { text.replacen(line, &format!("description: {value}"), 1) } else { text.into() }
    };
    let example = "\n\n<example>\nContext: A patch\nuser: \"Check it\"\nassistant: \"I will\"\n</example>";
    let utf16: Vec<u8> = ["\u{feff}", text].concat().encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![
        ("a run-on description", described([description, example].concat()).into()),
        ("the same with CRLF", described([description, example].concat()).replace('\n', "\r\n").into()),
        ("an open quote", described(format!("\"{description}")).into()),
        ("inner quotes", described(format!("\"Say \"go\" first. {description}\"")).into()),
        (
            "a path and a code fence",
            format!("**.claude/agents/a.md**\n\n```markdown\n{}\n```\n", text.trim_end()).into(),
        ),
        ("no closing fence", text.replacen("\n---\n", "\n\n", 1).into()),
        ("`hooks: []`", text.replacen("\ndescription:", "\nhooks: []\ndescription:", 1).into()),
        ("UTF-16", utf16.into()),
    ]
}

/// It tries every agent when `WHICHAGENT_MENDED` is set, and else a few.
#[test]
fn real_agents_that_are_spoilt_come_back_as_they_were() {
    let Some(cases) = real_cases() else { return };
    let alone = |file: Contents| {
        let mut workspace = Workspace::default();
        workspace.files.insert(PATH.into(), file);
        workspace
    };
    let (mut tried, mut lost) = (0, Vec::new());
    let step = if env::var("WHICHAGENT_MENDED").is_ok() { 1 } else { 16 };
    for case in cases.into_iter().step_by(step) {
        let text = case.workspace.files.iter().find(|(path, _)| path.ends_with(".md")).unwrap().1.text();
        let sound = analyze(&alone(text.into()));
        let Some(agent) = sound.agents_in(PATH).find(|agent| agent.loads()) else { continue };
        let launch = agent.launch(&Call::default());
        for (fault, file) in spoilt(text, agent.description()) {
            let workspace = alone(file);
            if analyze(&workspace).agents_in(PATH).any(|agent| agent.loads()) {
                continue;
            }
            let is_for_loading = |it: &Diagnostic| it.severity == Severity::Error;
            let fixed = analyze(&fix_all(&analyze(&workspace), Fixes::All, is_for_loading).workspace);
            let is_back = fixed.winner(agent.name()).filter(|it| it.file().is_some()).is_some_and(|back| {
                let again = back.launch(&Call::default());
                let lines = |prompt: &Option<String>| prompt.as_ref().unwrap().replace('\r', "");
                words(back.description()).is_superset(&words(agent.description()))
                    && (&again.tools.granted, &again.model.value) == (&launch.tools.granted, &launch.model.value)
                    && lines(&again.prompt) == lines(&launch.prompt)
            });
            tried += 1;
            lost.extend((!is_back).then(|| format!("{fault}: {}", case.id)));
        }
    }
    println!("{} of {tried} spoilt real agents come back", tried - lost.len());
    assert!(lost.len() * 100 <= tried, "{}", lost.join("\n"));
}

#[test]
fn a_mistyped_server_is_mended_and_its_tool_stays() {
    let mended = |entry: &str| {
        let (path, mut workspace) = ("project/.claude/agents/a.md", Workspace::default());
        workspace.complete = true;
        workspace.mcp.insert("github".into(), None);
        workspace
            .files
            .insert(path.into(), format!("---\nname: a\ndescription: b\ntools: Read, {entry}\n---\nGo.").into());
        let fixed = fix_all(&analyze(&workspace), Fixes::All, |it| it.rule == "unknown-mcp-tool").workspace;
        fixed.files[path].text().lines().nth(3).unwrap().replace("tools: Read, ", "")
    };
    assert_eq!(mended("mcp__githbu__get_issue"), "mcp__github__get_issue");
    assert_eq!(mended("mcp__GitHub__x"), "mcp__github__x");
    assert_eq!(mended("mcp__gitlab__get_issue"), "mcp__gitlab__get_issue");
}
