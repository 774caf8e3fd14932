use whichagent_core::link::{self, Link, LinkError, NoLink};
use whichagent_core::{WorkspaceError, limits};

use super::{AGENT, CASES, for_any, random_text, random_workspace, workspace};

fn sample() -> Link {
    let prose: String = (0..200).map(|number| format!("{} ", number * number)).collect();
    let mut link = Link::new(workspace(&[("project/.claude/agents/a.md", &format!("{AGENT}{prose}"))]));
    link.file = Some("project/.claude/agents/a.md".into());
    link.agent = Some("kit:a b".into());
    link
}

#[test]
fn links_round_trip() {
    for_any(CASES, |rng| {
        let mut link = Link::new(random_workspace(rng));
        let Link { file, agent, panel, question, audience, map, caption, rule, seen, .. } = &mut link;
        for value in [file, agent, panel, question, audience, map, caption, rule, seen] {
            *value = rng.bool().then(|| random_text(rng));
        }
        assert_eq!(Link::parse(&link.to_fragment()), Ok(Some(link)));
    });
}

#[test]
fn what_chat_and_mail_do_is_undone() {
    let url = format!("https://example.com/play/{}", sample().to_fragment());
    let wrapped: Vec<_> = url.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect();
    assert!(url.contains('_') && url.contains('-'));
    for changed in [
        format!("[see]({url})."),
        format!("<{url}>"),
        format!("  {url}\n"),
        wrapped.join("\r\n"),
        url.replace('&', "&amp;"),
        url.replace('_', "\\_"),
        url.replace('_', "%5F"),
        url.replace('_', "/").replace('-', "+").replacen('&', "==&", 1),
        url.replace('%', "%25").replace('#', "%23").replace('=', "%3D").replace('&', "%26"),
        format!("{url}&utm_source=chat"),
    ] {
        assert_eq!(Link::parse(&changed), Ok(Some(sample())), "{changed}");
    }
}

#[test]
fn every_cut_is_told_as_one() {
    let fragment = Link::new(sample().workspace).to_fragment();
    for end in "#w1=".len()..fragment.len() {
        assert_eq!(Link::parse(&fragment[..end]), Err(LinkError::CutOff), "{end}");
    }
    assert_eq!(Link::parse(&format!("{}…{}", &fragment[..60], &fragment[300..])), Err(LinkError::CutOff));
}

#[test]
fn a_changed_character_never_gives_another_workspace() {
    let fragment = sample().to_fragment();
    for at in "#w1=".len()..fragment.find('&').unwrap() {
        let mut changed = fragment.clone();
        changed.replace_range(at..=at, if &fragment[at..=at] == "A" { "z" } else { "A" });
        let parsed = Link::parse(&changed);
        assert!(parsed == Err(LinkError::Garbled) || parsed == Ok(Some(sample())), "{at}: {parsed:?}");
    }
}

#[test]
fn other_faults_are_told_apart() {
    let parse = |json: &str| Link::parse(&format!("#w1={}", link::pack(json.as_bytes())));
    assert_eq!(Link::parse("#lesson=first-agent"), Ok(None));
    assert_eq!(Link::parse("https://example.com/"), Ok(None));
    assert_eq!(Link::parse("#w2=abc"), Err(LinkError::NewerFormat(2)));
    assert_eq!(parse(r#"{"version": 3}"#), Err(LinkError::NewerFormat(3)));
    assert_eq!(parse(r#"{"files": {"../a": ""}}"#), Err(LinkError::Invalid(WorkspaceError::BadPath("../a".into()))));
    let large = format!(r#"{{"files": {{"a": "{}"}}}}"#, "a".repeat(limits::FILE_BYTES + 1));
    assert_eq!(parse(&large), Err(LinkError::TooLarge(WorkspaceError::FileTooLarge("a".into()))));
}

#[test]
fn inflating_stops_at_the_limit() {
    let payload = link::pack(&vec![b' '; limits::WORKSPACE_BYTES + 1]);
    assert_eq!(link::unpack(&payload), Err(LinkError::TooLarge(WorkspaceError::TooLarge)));
}

#[test]
fn random_text_is_never_a_workspace() {
    for_any(CASES, |rng| {
        let text = format!("#w1={}", random_text(rng));
        assert!(!matches!(Link::parse(&text), Ok(Some(_))), "{text}");
    });
}

#[test]
fn without_prompts_keeps_all_but_the_prose() {
    let mut full = workspace(&[
        ("project/.claude/agents/a.md", AGENT),
        ("project/.claude/agents/crlf.md", "---\r\nname: a\r\n---\r\nPrivate\r\n"),
        ("project/.claude/agents/cut.md", "---\ndescription: a --- b\ntools: Read\n---\nPrivate\n---\nMore"),
        ("project/.claude/agents/empty.md", "---\nname: a\n---\n\n"),
        ("project/.claude/agents/fenced.md", "```md\n---\nname: a\ndescription: b\n---\nPrivate\n```"),
        ("project/.claude/agents/rule.md", "Private\n\n---\n\nPrivate\n\n---\n"),
        ("settings.json", "{ \"model\": \"haiku\" }"),
    ]);
    full.args = ["--agents", r#"{"a": {"prompt": "Say \"no\"", "description": "A"}}"#, "--system-prompt", "Private"]
        .map(String::from)
        .into();
    let mut short = workspace(&[
        ("project/.claude/agents/a.md", "---\nname: a\ndescription: Does a\n---\n(text left out)\n"),
        ("project/.claude/agents/crlf.md", "---\r\nname: a\r\n---\r\n(text left out)\r\n"),
        ("project/.claude/agents/cut.md", "---\ndescription: a --- b\ntools: Read\n---\n(text left out)\n"),
        ("project/.claude/agents/empty.md", "---\nname: a\n---\n\n"),
        ("project/.claude/agents/fenced.md", "```md\n---\nname: a\ndescription: b\n---\n(text left out)\n"),
        ("project/.claude/agents/rule.md", "(text left out) 1\n"),
        ("settings.json", "{ \"model\": \"haiku\" }"),
    ]);
    short.args = [
        "--agents",
        r#"{"a": {"prompt": "(text left out)", "description": "A"}}"#,
        "--system-prompt",
        "(text left out)",
    ]
    .map(String::from)
    .into();
    assert_eq!(super::share::without_prompts(&full), short);
}

#[test]
fn a_working_folder_that_no_disk_could_have_is_refused() {
    let mut deep = workspace(&[]);
    deep.cwd += &"/a".repeat(60_000);
    let refusal = Link::parse(&Link::new(deep).to_fragment()).unwrap_err().to_string();
    assert!(refusal.contains("past the limit of 4096 bytes"), "{refusal}");
}

#[test]
fn no_link_is_offered_that_a_browser_or_we_would_refuse() {
    let with = |text: String, files: usize| {
        let mut workspace = workspace(&[]);
        let contents = whichagent_core::Contents::from(text);
        workspace.files = (0..files).map(|number| (format!("{number}.md"), contents.clone())).collect();
        Link::new(workspace).to_url("https://example.com/")
    };
    let noise = |length: usize| {
        let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        std::iter::successors(Some(1), next).take(length).map(|it| char::from(b'0' + (it >> 58) as u8)).collect()
    };
    assert!(with(noise(900_000), 1).is_ok_and(|url| url.len() > 900_000 && url.len() < 1 << 20));
    assert!(matches!(with(noise(1_100_000), 1), Err(NoLink::TooLong(_))));
    // Each control character takes six bytes in JSON.
    assert_eq!(with("\u{1}".repeat(limits::FILE_BYTES), 6), Err(NoLink::Refused(WorkspaceError::TooLarge)));
}
