use whichagent_core::analyze;
use whichagent_core::secrets::{self, MASK, Redactor};

use super::{CASES, for_any, random_text, random_workspace, workspace};

const RANDOM: &str = "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xY1zA3";

fn found(text: &str) -> Vec<&str> {
    secrets::find(text).into_iter().map(|secret| &text[secret.range]).collect()
}

#[test]
fn secrets_are_found_with_their_ranges() {
    for prefix in ["sk-ant-api03-", "ghp_", "xoxb-", "npm_", "eyJhbGciOiJIUzI1NiJ9."] {
        let token = format!("{prefix}{RANDOM}");
        assert_eq!(found(&format!("審查 with {token}.")), [&token]);
        let letters = format!("{prefix}{}", RANDOM.replace(|it: char| it.is_ascii_digit(), "q"));
        assert_eq!(found(&letters), [&letters]);
    }
    for around in [
        "export API_TOKEN=@ && go",
        "curl -H 'Authorization: Bearer @'",
        r#"args: ["--api-key", "@"]"#,
        "see https://ann:@@example.com/x",
        r#"{\"clientSecret\": \"@\"}"#,
    ] {
        assert_eq!(found(&around.replacen('@', RANDOM, 1)), [RANDOM], "{around}");
    }
}

#[test]
fn in_configuration_the_name_is_enough() {
    let text = "---\ndescription: Rotates the token: daily\nenv:\n  DB_PASS: hunter2\n  b: {password: 'open sesame'}\n---\npassword: hunter3\n";
    assert_eq!(found(text), ["hunter2", "open sesame"]);
}

/// Each form has `@` where the secret is. It must be found whole, and nothing else with it.
fn assert_found(forms: &[&str], secret: &str, around: impl Fn(&str) -> String) {
    for form in forms {
        let text = around(&form.replacen('@', secret, 1));
        assert_eq!(found(&text), [secret], "{text}");
    }
}

fn frontmatter(fields: &str) -> String {
    format!("---\nname: a\ndescription: Does a\n{fields}\ncolor: red\n---\nDo it.\n")
}

#[test]
fn a_named_value_is_found_however_it_is_written() {
    let forms = [
        "env:\n  DB_PASSWORD: \"@\"",
        "env:\n  PGPASSWORD: @ # for the replica",
        "env:\n  SECRET_KEY_BASE: '@'",
        "env:\n  STRIPE_KEY_2: @",
        "env:\n  API_KEY2: @",
        "env:\n  API_TOKEN: >-\n    @\n  HOST: db",
        "env:\n  API_TOKEN:\n    @\n  HOST: db",
        "args: [\"--password\", \"@\", \"--verbose\"]",
        "args:\n  - --password\n  - @\n  - --verbose",
        "args:\n  - \"--api-key\"\n  - \"@\"",
        "command: serve --password '@' --verbose",
    ];
    for secret in ["Summer24made", "!Summer24up", "three plain words", "$ummer,24;&Up", "pässwörter1"] {
        assert_found(&forms, secret, frontmatter);
    }
    assert_found(&["args: [--password=@, --verbose]", "args: [--token, @]"], "hunter2", frontmatter);
    assert_found(&[r#"{"env": {"DB_PASSWORD": "@"}}"#, "{\"apiKey\":\n  \"@\"}"], r#"a \"b\" c"#, str::to_owned);
}

#[test]
fn passwords_are_found_in_permission_rules_and_hook_commands() {
    let commands = [
        "curl -u me:@",
        "curl -s https://ci.internal/job -u me:@ -X POST",
        "curl --user 'me:@' https://ci.internal",
        r#"curl -u \"me:@\" https://ci.internal"#,
        "curl -ume:@",
        r#"curl -H \"X-Api-Key: @\" https://ci.internal"#,
        "mysql -u root -p@ shop",
        "/usr/bin/mysqldump -p'@' shop",
        "PGPASSWORD=@ psql",
        r#"export DB_PASS=\"@\""#,
        "sshpass -p @ ssh host",
        "docker login -u me -p @",
        "redis-cli -a @ ping",
        "wget --password=@",
        "psql -W ${DB_PASSWORD:-@}",
    ];
    for secret in ["hunter2", "Tr0ub4dor!#3"] {
        assert_found(&commands, secret, |it| format!(r#"{{"permissions": {{"allow": ["Bash({it})", "Read"]}}}}"#));
        assert_found(&commands, secret, |it| format!(r#"{{"permissions": {{"allow": ["Bash({it}:*)"]}}}}"#));
        assert_found(&commands, secret, |it| format!(r#"{{"hooks": [{{"command": "{it} && true"}}]}}"#));
    }
}

#[test]
fn ordinary_flags_are_no_passwords() {
    let rules = [
        "Bash(mongosh:*)",
        "Bash(mkdir -p build/out)",
        "Bash(mysql -u root -p shop)",
        "Bash(curl -u $USER:$TOKEN)",
        "Bash(curl -u me:*)",
        "Bash(docker run -p 8080:8080 -u node:staff mysql)",
        "Bash(curl https://ci.internal/login | sort -u a:bcde)",
        "Bash(docker login --password-stdin ghcr.io)",
        "Bash(gh auth login --with-token)",
        "WebFetch",
    ];
    assert_eq!(found(&serde_json::json!({ "permissions": { "allow": rules } }).to_string()), [""; 0]);
}

#[test]
fn a_label_in_markdown_gives_a_secret_away() {
    let in_prompt = |form: &str| frontmatter("name: a") + form + "\n";
    for label in ["API key: ", "- **API key**: ", "**API_KEY:** ", "`API_KEY`: ", "Access key: "] {
        for (open, close) in [("", ""), ("`", "`")] {
            let secret = "a1Kq9xLm2Pv8RtY4wNb7HcQ";
            assert_eq!(found(&in_prompt(&format!("{label}{open}{secret}{close}"))), [secret], "{label}{open}");
            assert_eq!(found(&in_prompt(&format!("{label}{open}from the vault{close}"))), [""; 0], "{label}{open}");
        }
    }
    assert_eq!(found(&in_prompt("**Password:** `Summer2023y!`")), ["Summer2023y!"]);
    assert_eq!(found(&in_prompt("Primary key: a1Kq9xLm2Pv8RtY4wNb7HcQ")), [""; 0]);
}

#[test]
fn keys_and_webhooks_are_found_in_a_prompt() {
    let prompt = |text: &str| format!("{}\n{text}\nThen report.\n", frontmatter("model: haiku"));
    let encrypted = format!("Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,3F17F5316E2BAC89\n\n{RANDOM}\n{RANDOM}");
    assert_found(&["-----BEGIN RSA PRIVATE KEY-----\n@\n-----END RSA PRIVATE KEY-----"], &encrypted, prompt);
    let armour = "-----BEGIN PGP PRIVATE KEY BLOCK-----\n\n@\n-----END PGP PRIVATE KEY BLOCK-----";
    assert_found(&[armour], &format!("{RANDOM}\n=a1B2"), prompt);
    assert_found(&["-----BEGIN PRIVATE KEY-----\n@"], &format!("{RANDOM}\n{RANDOM}"), prompt);
    assert_found(&["Post to https://hooks.slack.com/services/@."], &format!("T01AB/B02CD/{RANDOM}"), prompt);
    assert_found(&["Log in with DB_PASSWORD=@ first."], "Summer24up", prompt);
}

#[test]
fn a_redactor_masks_a_secret_that_is_quoted_without_its_name() {
    let fields = r#"env: { DB_PASSWORD: "Summer\"24up", PGPASSWORD: "three plain words", ADMIN_PASS: agent }"#;
    let redactor = Redactor::of(&workspace(&[("a.md", &frontmatter(fields))]));
    for (text, shown) in [
        (r#"`Summer\"24up` is no model"#, "`REDACTED` is no model"),
        ("`three plain words`", "`REDACTED`"),
        ("`… three pla…`", "`… REDACTED…`"),
        ("did you mean `SUMMER\\\"24UP`?", "did you mean `REDACTED`?"),
        ("this agent has three words and `agent`", "this agent has three words and `REDACTED`"),
    ] {
        assert_eq!(redactor.line(text), shown);
    }
    assert!(!redactor.line("Summer\"24up").contains("24up"));
}

#[test]
fn control_characters_are_spelt_out() {
    let text = "a\u{1b}[2J\tb\r\nc\rd\u{202e}\u{9b}";
    assert_eq!(Redactor::default().line(text), r"a\u{1b}[2J\tb\r\nc\rd\u{202e}\u{9b}");
    assert_eq!(Redactor::default().lines(text), "a\\u{1b}[2J\tb\r\nc\\rd\\u{202e}\\u{9b}");
    assert_eq!(secrets::escape("DB_PASSWORD=hunter2\u{7}\n"), "DB_PASSWORD=hunter2\\u{7}\n");
}

#[test]
fn an_excerpt_keeps_its_length_and_hides_a_secret_that_it_cuts() {
    let text = "é\u{1b}\u{9b}\u{202e}\t--password\nhünter2\n";
    assert_eq!(secrets::excerpt(text, 0..text.len()), "é?¿�\t--password\n********\n");
    assert_eq!(secrets::excerpt(text, text.len() - 4..text.len() - 1), "***");
}

#[test]
fn no_diagnostic_quotes_a_secret_or_a_control_character() {
    let url = "https://user:Zx81kQp0Lm@mcp.example.org/sse";
    let clipped = format!("https://{}:Zx81kQp0Lm@mcp.example.org", "u".repeat(45));
    for fields in [
        format!("mcpServers:\n  - \"{url}\""),
        format!("mcpServers:\n  - \"{clipped}\""),
        format!("model: {url}\ntools: Read, Bash(curl -u me:Zx81kQp0Lm)\nname: {url}"),
        "model: Zx81kQp0Lm\nenv: { DB_PASSWORD: Zx81kQp0Lm }".into(),
        "model: \"claude-opus-4-1\\u202e\"\nexperimental: { \"\\e[2J\": 1 }".into(),
    ] {
        let analysis = analyze(&workspace(&[("project/.claude/agents/a.md", &frontmatter(&fields))]));
        let mut shown = String::new();
        for it in analysis.diagnostics() {
            shown.extend(
                [&it.message]
                    .into_iter()
                    .chain(&it.help)
                    .chain(it.fix.iter().map(|fix| &fix.title))
                    .map(ToString::to_string),
            );
        }
        assert!(shown.contains(MASK) || shown.contains(r"\u{202e}"), "{shown}");
        assert!(!shown.contains("Zx81") && !shown.contains(['\u{1b}', '\u{202e}']), "{shown}");
    }
}

#[test]
fn stand_ins_and_code_are_not_secrets() {
    for text in [
        "---\nenv:\n  API_TOKEN: ${API_TOKEN}\n  KEY_FILE: a1b2\n  SSH_KEY: ~/.ssh/id\n  DB_PASSWORD: <password>\n---",
        "ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx1 and sk-ant-your-key-goes-here-12345",
        "token = request.headers.get('X-Token')\nconst apiKey = process.env.OPENAI_API_KEY",
        "postgres://user:password@localhost:5432/db and sk-learn-pipeline-for-2-models-at-once",
        r#"{"command": "sign --key \"${SIGNING_KEY:-./sign.key}\" ${API_TOKEN:?not set}"}"#,
        r#"{"secret:scan": "node -e 'const token = process.env.TOKEN'", "cookie": "^0.7.1"}"#,
        "commit 3f2a9c1d4e5b6a7f8091a2b3c4d5e6f708192a3b",
    ] {
        assert_eq!(found(text), [""; 0]);
    }
}

#[test]
fn masking_reaches_files_arguments_and_variables() {
    let text = |a: &str| {
        format!("---\nkey: |\n  -----BEGIN PRIVATE KEY-----\n  {a}\n  {a}\n  -----END PRIVATE KEY-----\n---\n")
    };
    let with = |secret: &str, short: &str| {
        let mut workspace = workspace(&[("a.md", &text(secret))]);
        let utf16 = format!("\u{feff}\nTOKEN={secret}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        workspace.files.insert("b.md".into(), utf16.into());
        workspace.args = ["--api-key", short, "--model", "haiku"].map(String::from).into();
        workspace.env = [("ANTHROPIC_API_KEY".into(), short.into()), ("ANTHROPIC_MODEL".into(), "opus".into())].into();
        workspace
    };
    let (masked, findings) = secrets::mask(&with(RANDOM, "hunter2"));
    assert_eq!(masked, with(MASK, MASK));
    let places: Vec<_> = findings.iter().map(|finding| (finding.file.name(), finding.line)).collect();
    assert_eq!(places, [("a.md", 4), ("b.md", 2), ("args", 2), ("env", 1)]);
}

#[test]
fn ranges_are_sound_and_masking_leaves_nothing_to_find() {
    for_any(CASES, |rng| {
        let text: String = (0..20).map(|_| random_text(rng)).collect();
        let ranges: Vec<_> = secrets::find(&text).into_iter().map(|secret| secret.range).collect();
        assert!(ranges.iter().all(|range| text.get(range.clone()).is_some_and(|it| !it.is_empty())), "{text:?}");
        assert!(ranges.windows(2).all(|pair| pair[0].end <= pair[1].start));
        assert_eq!(secrets::excerpt(&text, 0..text.len()).len(), text.len());
        assert!(!Redactor::of(&workspace(&[("a.md", &text)])).line(&text).contains(char::is_control));
        let (masked, _) = secrets::mask(&random_workspace(rng));
        assert_eq!(secrets::mask(&masked).1, []);
    });
}
