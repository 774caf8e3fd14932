//! Completion, hover, highlighting and inline hints. `‸` marks the cursor.

use whichagent_core::assist::{self, TokenKind};
use whichagent_core::edit::AGENTS_FLAG_NAME;
use whichagent_core::{Analysis, Release, Source, Workspace, analyze};

const AGENT: &str = "project/.claude/agents/a.md";
const SETTINGS: &str = "project/.claude/settings.json";

fn set_up(file: impl Into<Source>, marked: &str) -> (Analysis, usize) {
    let text = marked.replace('‸', "");
    let mut workspace = Workspace::default();
    workspace.mcp.insert("github".into(), Some(vec!["get_issue".into()]));
    workspace.files.insert("project/.claude/skills/style/SKILL.md".into(), "---\nname: style\n---\nBe brief.".into());
    workspace.files.insert("home/.claude/agents/b.md".into(), "---\nname: helper\ndescription: Helps.\n---\n".into());
    match file.into() {
        Source::File(path) => drop(workspace.files.insert(path.to_string(), text.into())),
        _ => workspace.args = vec![AGENTS_FLAG_NAME.into(), text],
    }
    (analyze(&workspace), marked.find('‸').unwrap_or(0))
}

fn offered(file: impl Into<Source>, marked: &str) -> Vec<String> {
    let file = &file.into();
    let (analysis, offset) = set_up(file, marked);
    assist::complete(&analysis, file, offset)
        .into_iter()
        .flat_map(|found| found.items)
        .map(|item| item.insert)
        .collect()
}

fn agent(fields: &str) -> String {
    format!("---\nname: a\ndescription: 名前 🦀\n{fields}\n---\nPrompt.\n")
}

#[test]
fn each_place_in_frontmatter_offers_its_own_words() {
    for (fields, wanted, unwanted) in [
        ("mo‸", "model: ", "name: "),
        ("mo‸del: haiku", "model", "haiku"),
        ("model: ‸", "haiku", "Read"),
        ("effort: h‸", "xhigh", "haiku"),
        ("background: ‸", "true", "yes"),
        ("tools: Read, ‸", "mcp__github__get_issue", "AskUserQuestion"),
        ("tools: [Read, \"Gr‸", "Grep", "model: "),
        ("tools:\n- Read\n# note\n\n- ‸", "Grep", "model: "),
        ("tools: Agent(Explore, ‸", "helper", "Read"),
        ("tools: Agent(helper), ‸", "Read", "helper"),
        ("skills:\n  - ‸", "style", "Read"),
        ("mcpServers:\n  - ‸", "github", "style"),
        ("hooks:\n  Pre‸", "PreToolUse: ", "model: "),
        ("hooks:\n  Stop:\n    - matcher: Bash\n      ‸", "hooks: ", "Bash"),
        ("hooks:\n  Stop:\n    - hooks:\n        - type: ‸", "command", "Stop: "),
        ("experimental:\n  cacheTtl: ‸", "1h", "haiku"),
    ] {
        for text in [agent(fields), format!("\u{feff}{}", agent(fields).replace('\n', "\r\n"))] {
            let words = offered(AGENT, &text);
            assert!(words.contains(&wanted.into()) && !words.contains(&unwanted.into()), "{text:?} offers {words:?}");
        }
    }
}

#[test]
fn prose_comments_and_the_prompt_offer_nothing() {
    for fields in [
        "initialPrompt: ‸",
        "initialPrompt: |\n  mo‸",
        "model: haiku # ‸",
        "model:‸",
        "hooks: ‸",
        "tools: Bash(g‸",
        "---\nmo‸",
    ] {
        assert_eq!(offered(AGENT, &agent(fields)), [""; 0], "{fields}");
    }
}

#[test]
fn json_is_completed_inside_its_strings() {
    let fields = offered(Source::AgentsFlag, r#"{"a": {"description": "say \"x\"", "‸"#);
    assert!(fields.contains(&"prompt".into()) && !fields.contains(&"color".into()));
    assert!(offered(Source::AgentsFlag, r#"{"a": {"tools": ["Read", "‸"]}}"#).contains(&"Grep".into()));
    assert!(offered(SETTINGS, r#"{"permissions": {"deny": ["Agent(‸"]}}"#).contains(&"helper".into()));
    assert!(offered(SETTINGS, r#"{"permissions": {"‸"}}"#).contains(&"defaultMode".into()));
    assert!(offered(Source::AgentsFlag, r#"{"‸": {}}"#).is_empty());
}

#[test]
fn settings_skills_and_the_teams_file_offer_their_own_words() {
    let (skill, config) = ("project/.claude/skills/ship/SKILL.md", "project/whichagent.toml");
    for (file, marked, wanted, unwanted) in [
        (SETTINGS, r#"{"permissions": {"allow": ["‸"]}}"#, "Read", "helper"),
        (SETTINGS, r#"{"hooks": {"‸"}}"#, "SubagentStop", "model"),
        (SETTINGS, r#"{"hooks": {"SubagentStop": [{"matcher": "‸"}]}}"#, "helper", "Read"),
        (skill, "---\nname: ship\nall‸\nmodel: haiku\n---\n", "allowed-tools: ", "tools: "),
        (skill, "---\nallowed-tools: Read, ‸\n---\n", "Grep", "haiku"),
        (skill, "---\ncontext: fork\nagent: ‸\n---\n", "helper", "Read"),
        (config, "‸", "claude-code = ", "rule = "),
        (config, "\u{feff}ar‸gs = []", "args", "args = "),
        (config, "args = [\r\n  \"--bare\", # ]\r\n  \"‸\",\r\n]", "--model", "args = "),
        (config, "args = []\n[[‸]]", "[[ignore]]", "rule = "),
        (config, "[[ignore]]\npaths = [\"a=[\"]\n‸", "rule = ", "args = "),
        (config, "[[ignore]]\nrule = ‸", "\"shadowed\"", "shadowed"),
        (config, "[[ignore]]\nrule=\"sh‸\"", "shadowed", "helper"),
        (config, "[[expect]]\ncall = { model = 'haiku', agent = '‸' }", "helper", "shadowed"),
    ] {
        let words = offered(file, marked);
        assert!(words.contains(&wanted.into()) && !words.contains(&unwanted.into()), "{marked:?} offers {words:?}");
    }
    assert_eq!(offered(config, "args = [] # ‸"), [""; 0]);
    assert_eq!(offered(skill, "---\nname: ship\n---\nall‸"), [""; 0]);
}

#[test]
fn no_offset_of_a_half_typed_file_is_a_fault() {
    let toml = "\u{feff}a = [{ é = 'helper' },\r\n]]}} = \"\\\"\n  [[expect\r\n[[expect]] # é\nagent='helper'\r\n";
    let skill = "\u{feff}---\r\nagent: helper\r\nhooks:\r\n é\r\n---\r\né:helper Agent(é, helper\r\n";
    for (file, text) in [("project/whichagent.toml", toml), ("project/.claude/commands/a.md", skill)] {
        let (analysis, _) = set_up(file, text);
        let mut spans = Vec::new();
        for offset in (0..=text.len()).filter(|offset| text.is_char_boundary(*offset)) {
            spans.extend(assist::complete(&analysis, file, offset).map(|found| found.span));
            spans.extend(assist::hover(&analysis, file, offset).map(|found| found.span));
            spans.extend(assist::named_at(&analysis, file, offset).map(|found| found.span));
        }
        assert!(!spans.is_empty() && spans.into_iter().all(|span| text.get(span).is_some()));
    }
}

#[test]
fn hover_explains_the_whole_word() {
    let hover = |fields: &str| {
        let (analysis, offset) = set_up(AGENT, &agent(fields));
        assist::hover(&analysis, AGENT, offset)
            .map(|hover| format!("{}: {}", &analysis.text(AGENT)[hover.span], hover.text))
    };
    assert_eq!(
        hover("model: ha‸iku").unwrap(),
        "haiku: The fastest and cheapest model.\n\nBy default, `claude-haiku-5-5`. \
         It has stood for that model since 2.1.293."
    );
    assert!(hover("mem‸ory: user").unwrap().ends_with("One of `user`, `project`, `local`."));
    assert!(hover("tools: Ba‸sh(git *)").unwrap().starts_with("Bash: Runs shell commands"));
    assert_eq!(hover("tools: Agent(hel‸per)").unwrap(), "helper: Helps.");
    assert_eq!(hover("mod‸le: haiku"), None);
}

#[test]
fn highlighting_shows_where_a_comment_and_a_stray_fence_cut() {
    let (analysis, _) = set_up(AGENT, "---\nname: a #1\nmaxTurns: 3\ndescription: \"#\" --- b\ntools: Read\n---\n");
    let found = assist::highlight(&analysis, AGENT);
    let tokens: Vec<_> = found.tokens.into_iter().map(|(span, kind)| (&analysis.text(AGENT)[span], kind)).collect();
    use TokenKind::*;
    let expected = [
        ("---", Fence),
        ("name", Key),
        ("a", Text),
        ("#1", Comment),
        ("maxTurns", Key),
        ("3", Literal),
        ("description", Key),
        ("\"#\"", Text),
        ("---", Fence),
    ];
    assert_eq!(tokens, expected);

    let (analysis, _) = set_up(AGENT, "\n---\nname: a\n---\n");
    assert_eq!(assist::highlight(&analysis, AGENT), assist::Highlighting::default());
}

#[test]
fn a_hint_stands_only_where_the_effect_differs_from_the_text() {
    let labels = |fields: &str| -> Vec<String> {
        assist::hints(&set_up(AGENT, &agent(fields)).0, AGENT).into_iter().map(|hint| hint.label.to_string()).collect()
    };
    assert_eq!(
        labels("model: claude-haiku-5-5\neffort: LOW\ntools: Read, Grep\nmaxTurns: 3\nmemory: user"),
        ["+ Edit, Write"]
    );
    assert_eq!(labels("model: haiku"), ["→ claude-haiku-5-5"]);
    assert_eq!(labels("permissionMode: plan"), ["→ auto"]);
    assert_eq!(labels("tools: Grep, Bash\nmemory: user"), ["+ Edit, Read, Write  − Grep"]);
    assert_eq!(labels("tools:"), ["→ no tools"]);
    assert_eq!(labels("model: haiku\nhooks: []"), [""; 0]);
}

#[test]
fn every_offset_of_every_prefix_gives_spans_inside_the_text() {
    let yaml = agent("x: &a [é, {k: 1}]\r\ny: *a # 🦀\n<<: {z: ~}\ntools: Agent(é, b):\nhooks:\n\t- - é: 'q");
    let json = r#"{"é": {"tools": ["Agent(🦀", "\\", "\"], 🦀 "model": "é"}} ]]"#;
    for (file, whole) in [(&AGENT.into(), yaml.as_str()), (&Source::AgentsFlag, json), (&SETTINGS.into(), json)] {
        for (end, _) in whole.char_indices() {
            let (text, analysis) = (&whole[..end], set_up(file, &whole[..end]).0);
            let mut spans: Vec<_> =
                assist::highlight(&analysis, file).tokens.into_iter().map(|(span, _)| span).collect();
            assert!(spans.windows(2).all(|pair| pair[0].end <= pair[1].start), "{text:?}");
            spans.extend(assist::hints(&analysis, file).iter().map(|hint| hint.offset..hint.offset));
            spans.extend(
                (0..end + 2).filter_map(|offset| assist::complete(&analysis, file, offset)).map(|found| found.span),
            );
            assert!(spans.into_iter().all(|span| text.get(span).is_some()), "{text:?}");
        }
    }
}

#[test]
fn completion_and_hover_know_only_the_picked_release() {
    let text = agent("permissionMode: ");
    let (latest, _) = set_up(AGENT, &text);
    let (key, value) = (text.find("Mode").unwrap(), text.find(": \n").unwrap() + 2);
    for (analysis, has_manual) in [(latest.on(Release::oldest()), false), (latest, true)] {
        let offered = assist::complete(&analysis, AGENT, value).unwrap().items;
        assert_eq!(offered.iter().any(|item| item.label == "manual"), has_manual);
        assert_eq!(assist::hover(&analysis, AGENT, key).unwrap().text.to_string().contains("`manual`"), has_manual);
    }
}

#[test]
fn settings_offer_hooks_at_their_top_only() {
    let offers_hooks = |marked| offered(SETTINGS, marked).iter().any(|word| word.contains("hooks"));
    assert!(offers_hooks(r#"{"‸"}"#) && !offers_hooks(r#"{"permissions": {"‸"}}"#));
}
