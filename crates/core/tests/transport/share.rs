use serde_json::{Value, json};
use whichagent_core::link::Link;
use whichagent_core::share::{self, Choices, Private, PutBack};
use whichagent_core::{Call, ToolUse, Workspace, analyze};

use super::{AGENT, CASES, for_any, random_text, random_workspace, workspace};
use crate::support;

const A: &str = "project/.claude/agents/a.md";
const SETTINGS: &str = "project/.claude/settings.json";

fn shared(whole: &Workspace) -> Workspace {
    share::copy(whole, &Choices::default()).workspace
}

pub(crate) fn without_prompts(whole: &Workspace) -> Workspace {
    let mut choices = Choices::default();
    choices.without_prompts = true;
    share::copy(whole, &choices).workspace
}

fn agent(fields: &str) -> String {
    format!("---\nname: a\ndescription: Does a\n{fields}\ntools: Read\n---\nDo it.\n")
}

/// Every private word is `madeUp`, or starts so.
#[track_caller]
fn assert_private(whole: &Workspace) -> Workspace {
    let copy = shared(whole);
    assert!(!copy.to_json().contains("madeUp"), "{copy:#?}");
    assert_eq!(prediction(&copy), prediction(whole), "{copy:#?}");
    assert_eq!(shared(&copy), copy);
    let mut choices = Choices::default();
    choices.put_back = PutBack::all();
    assert_eq!(&share::copy(whole, &choices).workspace, whole);
    copy
}

/// The prediction, without the diagnostics, whose lines move when a file is reduced.
fn prediction(workspace: &Workspace) -> (String, Value) {
    let analysis = analyze(workspace);
    let mut prediction: Value = serde_json::from_str(&analysis.to_json()).unwrap();
    prediction["diagnostics"].take();
    (analysis.digest(), prediction)
}

#[test]
fn the_shared_copy_of_every_recorded_case_predicts_the_same() {
    let mut items = 0;
    for case in support::own_cases() {
        let shared = share::copy(&case.workspace, &Choices::default());
        items += shared.items.len();
        if shared.workspace != case.workspace {
            assert_eq!(prediction(&shared.workspace), prediction(&case.workspace), "{}: {shared:#?}", case.id);
        }
    }
    assert!(items > 100, "only {items} items stayed out");
}

/// Every private word here is `hunter2`.
#[test]
fn a_reduced_copy_predicts_the_same_and_keeps_nothing_private() {
    const INSTRUCTIONS: [&str; 7] = [
        "",
        "hunter2",
        "hunter2 @hunter2 @docs/a.md",
        "<!-- hunter2 -->",
        "---\npaths: hunter2/**\n---\nhunter2",
        "---\nowner: hunter2\n---\n@AGENTS.md\r\nhunter2",
        "@../CLAUDE.md hunter2",
    ];
    const SETTINGS: [&str; 9] = [
        r#""model": "haiku""#,
        r#""apiKeyHelper": "echo hunter2""#,
        r#""statusLine": "hunter2""#,
        r#""env": {"CLAUDE_CODE_SUBAGENT_MODEL": "opus", "WHO": "hunter2"}"#,
        r#""permissions": {"deny": ["Bash", "Read(CLAUDE.md)"], "allow": ["Bash(git diff *)"], "note": "hunter2"}"#,
        r#""hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "hunter2"}]}]}"#,
        r#""hooks": {"PreToolUse": [{"hooks": [{"type": "command", "run": "hunter2"}]}]}"#,
        r#""hooks": {"PreToolUse": [{"hooks": [{"type": "http", "url": "https://hunter2.example", "timeout": 5}]}]}"#,
        "// hunter2\n\"a\": 1",
    ];
    const SKILLS: [&str; 3] =
        ["hunter2", "---\nname: s\n---\nhunter2", "---\ndisable-model-invocation: true\n---\nhunter2"];
    let files: [(&str, &[&str]); 7] = [
        ("project/CLAUDE.md", &INSTRUCTIONS),
        ("project/AGENTS.md", &INSTRUCTIONS),
        ("project/docs/a.md", &INSTRUCTIONS),
        ("project/.claude/rules/r.md", &INSTRUCTIONS),
        ("project/.claude/skills/s/SKILL.md", &SKILLS),
        ("home/.claude/commands/s.md", &SKILLS),
        ("project/.claude/hooks/guard.sh", &["echo hunter2"]),
    ];
    for_any(CASES, |rng| {
        let mut typed =
            workspace(&[("project/.claude/agents/a.md", "---\nname: a\ndescription: x\nskills: s\n---\nGo.")]);
        for (path, texts) in files {
            typed.files.insert(path.into(), (*rng.choice(texts).unwrap()).into());
        }
        for path in ["project/.claude/settings.json", "home/.claude/settings.json", "managed/managed-settings.json"] {
            let keys: Vec<&str> = (0..rng.usize(..4)).map(|_| rng.choice(SETTINGS).unwrap()).collect();
            typed.files.insert(path.into(), format!("{{{}}}", keys.join(",\n")).into());
        }
        let mut choices = Choices::default();
        let reduced = share::copy(&typed, &choices);
        assert_eq!(prediction(&reduced.workspace), prediction(&typed), "{typed:#?}");
        assert!(!reduced.workspace.to_json().contains("hunter2"), "{reduced:#?}");

        reduced.items.iter().for_each(|item| choices.put_back.set(item, rng.bool()));
        assert_eq!(prediction(&share::copy(&typed, &choices).workspace), prediction(&typed), "{typed:#?}");
    });
}

#[test]
fn variables_and_headers_stay_out_of_an_agent_in_any_style() {
    let server = |rest: &str| format!("mcpServers:\n  - db:\n      command: db\n      {rest}");
    for rest in [
        "env:\n        A: @\n        B: '@' # why\n      type: stdio",
        "env: {A: @, \"B\": \"@\", C: [@]}",
        "\"env\" : {\n        A: @,\n        B: @\n       }",
        "env:\n      - @\n      type: stdio",
        "env:\n        A: |\n          @\n          @\n        B: >-\n          @\n        C:\n          @",
        "env:\n        A: \"@\n          @\"\n        B: @\n          @",
        "env:\n        # OLD: @\n        A: !!str @",
        "x: &all {A: @}\n      y: &one @\n      env:\n        <<: *all\n        B: *one",
        "env: {\"Logging:Level\":\"@\", 'my (x86)': @, ключ: @}",
        "# env:\n      #   team: @\n      #   WHO: '@'\n      # headers: {a: @}\n      # type: stdio",
        r#"args: [--config, '{"env": {"team": "@"}}', "{\"headers\": {\"a\": \"@\"}}"]"#,
        "? env\n      : {A: @}",
        "headers:\n        X-Team: @\n        Authorization: Bearer ${TOKEN}",
        "args: [-e, \"team=@\", --header, \"X-Team: @\", \"https://@@host/a?@\"]",
        "url: https://@@host/a?@",
        // These are broken, or slips.
        "env:\n      TEAM: @\n      OTHER: @",
        "env: {A: @, B: @",
        "env:\n        A: \"@\n        B: @",
        "env:\n\t\t\t\t\t\t\t\tA: @",
        "  env:\n          A: @",
        "env:{A: @}",
    ] {
        let with = |value: &str| agent(&server(&rest.replace("@@", "@\0").replace('@', value).replace('\0', "@")));
        for line_end in ["\n", "\r\n"] {
            let copy = assert_private(&workspace(&[(A, &with("madeUp").replace('\n', line_end))]));
            assert_eq!(copy.files[A].text(), with("REDACTED").replace('\n', line_end));
        }
    }
    for value in
        ["madeUp: x", "*madeUp", "@madeUp", "!madeUp", "&madeUp", "#madeUp", r#""C:\madeUp""#, "{madeUp", "1 madeUp"]
    {
        assert_private(&workspace(&[(A, &agent(&server(&format!("env:\n        A: {value}"))))]));
    }
}

#[test]
fn an_agent_that_has_lost_its_fences_or_its_encoding_keeps_its_text_and_not_its_variables() {
    let text = agent("mcpServers:\n  - db:\n      env:\n\n        A: madeUp");
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [Form; 6] = [
        &utf16,
        &|text| text.replace('\n', "\r").into(),
        &|text| text.replace("---\n", "").into(),
        &|text| text.replace("Read\n---\n", "Read\n\n").into(),
        &|text| format!("```md\n{text}```").into(),
        &|text| [text.as_bytes(), b"pr\xfcfen"].concat(),
    ];
    for form in forms {
        let mut whole = workspace(&[]);
        whole.files.insert(A.into(), form(&text).into());
        assert_eq!(shared(&whole).files[A], form(&text.replace("madeUp", "REDACTED")).into());
    }
}

#[test]
fn the_rest_of_an_agent_stays_byte_for_byte() {
    let text = "---\nname: env\ndescription: |\n  Sets up\n  env: staging at https://example.com/?page=2\n\
        initialPrompt: \"Say {env: x}\"\nmodel: us.anthropic.claude-opus-4-1-20250805-v1:0\nmcpServers:\n  - db:\n      \
        args: [-y, \"@scope/pkg@1\", \"https://example.com:8080/a@v1\", \"https://example.com/?key=${KEY}\"]\n      \
        env: {A: \"${A}\", B: $B, C: true}\n---\nenv:\n  A: b\nSee https://example.com/watch?v=dQw4w9WgXcQ.\n";
    let whole = workspace(&[(A, text)]);
    let copy = share::copy(&whole, &Choices::default());
    assert_eq!((copy.workspace, copy.items), (whole, vec![]));
}

#[test]
fn rules_stay_masked_and_files_that_are_no_agents_lose_their_text() {
    let servers = "mcpServers:\n  - db:\n      command: db\n      args: ['postgres://app:made/Up12@db/x', \
        'https://madeUpToken123456@git.example.com/r', 'https://api.example.com/?key=madeUpKey123456']";
    let rules = [
        "Bash(aws configure set aws_secret_access_key madeUpSecret123456)",
        r#"Bash(curl -d "{\"password\":\"madeUp123\"}":*)"#,
        "Bash(deploy madeUp4kQ81zLm)",
        "Bash(curl https://example.com/?page=2&token=madeUp1)",
        "Bash(git diff *)",
    ];
    let hook = "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: tell madeUp";
    let mut whole = workspace(&[
        (A, &agent(servers)),
        (SETTINGS, &json!({ "permissions": { "allow": rules } }).to_string()),
        ("home/.claude/agents/notes.txt", "My own notes, madeUp.\n"),
        ("home/.claude/agents/plan.md", "---\nmood: madeUp\n---\nmadeUp"),
        ("home/.claude/agents/README.md", "# Ours\n\nmadeUp, such as\n\n```\n---\nname: x\ndescription: y\n---\n```\n"),
        ("home/.claude/skills/s/SKILL.md", &format!("---\nname: s # madeUp\ndescription: madeUp\n{hook}\n---\nmadeUp")),
        (
            "project/whichagent.toml",
            "# madeUp\nargs = [\"--settings\", \"{\\\"env\\\": {\\\"A\\\": \\\"madeUp\\\"}}\"]\n",
        ),
    ]);
    let copy = assert_private(&whole);
    assert!(!copy.to_json().contains("Up12"));
    let kept = copy.files[SETTINGS].text();
    assert!(kept.contains("aws_secret_access_key REDACTED)") && kept.contains("Bash(git diff *)"), "{kept}");

    let mut call = Call::to("a");
    call.uses = vec![ToolUse::new("Bash", json!({ "command": "deploy madeUp4kQ81zLm" }))];
    whole.calls = vec![call];
    whole.files.insert(A.into(), AGENT.into());
    let outcome = |it: &Workspace| prediction(it).1["launches"][0]["uses"].clone();
    assert!(!shared(&whole).to_json().contains("madeUp"));
    assert_eq!(outcome(&shared(&whole)), outcome(&whole));
}

#[test]
fn a_command_line_keeps_what_the_prediction_reads() {
    let server =
        json!({ "db": { "url": "https://x/?a=madeUp", "headers": { "A": "madeUp" }, "env": { "PIN": 4242 } } });
    let agents = json!({ "env": { "description": "Sets up", "prompt": "Go.", "mcpServers": [server] } }).to_string();
    let mut whole = workspace(&[]);
    let args = [
        "madeUp",
        "--model=haiku",
        "--agents",
        &agents,
        r#"--settings={"env": {"A": "madeUp", "CLAUDE_CODE_SUBAGENT_MODEL": "opus"}, "apiKeyHelper": "madeUp"}"#,
        "--mcp-config",
        r#"{"mcpServers": {"x": {"command": "madeUp"}}}"#,
        "--append-subagent-system-prompt",
        "madeUp",
        "--settings",
        r#"{shell:"{\"env\": {\"A\": \"madeUp$B\"}}"}"#,
        "--unheard-of=madeUp",
        "- madeUp",
        "--",
        "--madeUp",
    ];
    whole.args = args.map(String::from).into();
    whole.env = [("TEAM".into(), "madeUp".into()), ("CLAUDE_CODE_EFFORT_LEVEL".into(), "low".into())].into();
    let copy = assert_private(&whole);
    assert_eq!(
        copy.args[3],
        agents.replace("a=madeUp", "REDACTED").replace("madeUp", "REDACTED").replace("4242", "\"REDACTED\"")
    );
    assert_eq!(copy.env.values().collect::<Vec<_>>(), ["low", "REDACTED"]);

    whole.args = vec!["--agents".into(), agents.replacen("\"Go.\"", "\"Go.", 1).replace("\"Sets up\",", "'Sets up' ")];
    assert_private(&whole);
}

#[test]
fn a_private_value_is_masked_wherever_else_it_stands() {
    let settings =
        r#"{"env": {"STORE": "madeUp77", "MODE": "review"}, "permissions": {"allow": ["Bash(go madeUp77)"]}}"#;
    let copy = shared(&workspace(&[(SETTINGS, settings), (A, &format!("{AGENT}Use madeUp77 to review."))]));
    assert!(!copy.to_json().contains("madeUp"));
    assert!(copy.files[A].text().ends_with("Use REDACTED to review."));
}

#[test]
fn a_name_that_is_also_a_variables_value_stays_where_the_prediction_reads_it() {
    let server =
        "  - github-enterprise:\n      command: db\n      env: {A: github-enterprise, B: bypassPermissions, C: madeUp}";
    let fields = format!("permissionMode: bypassPermissions\nmaxTurns: 2025\nmcpServers:\n{server}");
    let mut whole = workspace(&[(A, &agent(&fields))]);
    whole.env.insert("DB_PASSWORD".into(), "2025".into());
    assert!(assert_private(&whole).files[A].text().contains("- github-enterprise:"));
}

#[test]
fn each_item_is_put_back_alone() {
    let mut whole = workspace(&[
        (A, &agent("mcpServers:\n  - db:\n      url: https://one@x/?two\n      headers: {Team: three}")),
        (SETTINGS, "{\n\"env\": {\"WHO\": \"four\"},\n\"apiKeyHelper\": \"five\"}"),
        ("project/CLAUDE.md", "six"),
    ]);
    whole.env.insert("TEAM".into(), "seven".into());
    let values = ["one@", "?two", "three", "four", "five", "six", "seven"];
    let items = share::copy(&whole, &Choices::default()).items;
    assert_eq!(
        items.iter().map(|item| (item.file.name(), item.line, item.what.clone())).collect::<Vec<_>>(),
        [
            (A, Some(6), Private::Credentials),
            (A, Some(6), Private::Query),
            (A, Some(7), Private::Header("Team".into())),
            (SETTINGS, Some(2), Private::Variable("WHO".into())),
            (SETTINGS, None, Private::Text),
            ("project/CLAUDE.md", None, Private::Text),
            ("env", None, Private::Variable("TEAM".into())),
        ]
    );
    for (item, value) in items.iter().zip(values) {
        let mut choices = Choices::default();
        choices.put_back.set(item, true);
        let copy = share::copy(&whole, &choices);
        assert_eq!(values.into_iter().filter(|it| copy.workspace.to_json().contains(it)).collect::<Vec<_>>(), [value]);
        assert_eq!(copy.items.len(), items.len());
        assert_eq!(copy.items.iter().filter(|item| item.is_put_back).count(), 1);
    }
}

#[test]
fn a_saved_rule_is_shared_without_its_password() {
    let settings = r#"{"permissions": {"allow": ["Bash(curl -u me:k8Jw2nQz https://x.example)"]}}"#;
    let copy = shared(&workspace(&[(SETTINGS, settings)]));
    assert_eq!(copy.files[SETTINGS].text(), settings.replace("k8Jw2nQz", "REDACTED"));
}

#[test]
fn any_text_can_be_shared_and_put_back() {
    const PIECES: [&str; 16] =
        ["env:", "headers: ", "\n  ", "- ", "[", "]", "}", ",", "'", "| ", "&a ", "*a", "? ", "args: ", "-H ", "Bash("];
    let mut all = Choices::default();
    all.put_back = PutBack::all();
    for_any(CASES * 4, |rng| {
        let mut whole = random_workspace(rng);
        let text: String = (0..30)
            .map(|_| if rng.u8(..) < 60 { random_text(rng) } else { rng.choice(PIECES).unwrap().into() })
            .collect();
        whole.files.insert(A.into(), agent(&text).into());
        whole.args.extend(["--agents".into(), format!("{{{text}")]);
        assert!(shared(&whole).files[A].as_str().is_some());
        assert_eq!(whichagent_core::secrets::excerpt(&text, 0..text.len()).len(), text.len());
        assert_eq!(share::copy(&whole, &all).workspace, whole);
    });
}

#[test]
fn no_origin_counts_or_enters_a_link() {
    let mut whole = workspace(&[(A, AGENT)]);
    whole.create_file("project/CLAUDE.md", "We buy Acme.".into());
    assert_eq!(shared(&whole).origins, Default::default());
    assert!(!shared(&whole).to_json().contains("Acme"));
    let opened = Link::parse(&Link::new(whole.clone()).to_fragment()).unwrap().unwrap().workspace;
    assert_eq!(opened.files, whole.files);
    assert_eq!(opened.origins, Default::default());
}

#[test]
fn passwords_without_a_telling_name_stay_out_of_a_servers_arguments() {
    let args = r#"['root:madeUp1@tcp(db:3306)/app', 'sa/madeUp2@//db:1521/XE', '{"pass":"madeUp3"}', 'pkg@1.2']"#;
    let whole = workspace(&[(A, &agent(&format!("mcpServers:\n  - db:\n      command: npx\n      args: {args}")))]);
    assert!(assert_private(&whole).files[A].text().contains("@tcp(db:3306)/app', 'sa/REDACTED@//db:1521/XE'"));
}
