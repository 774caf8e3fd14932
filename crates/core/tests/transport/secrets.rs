use whichagent_core::secrets::{self, MASK};

use crate::{random_text, random_workspace, seeds, workspace};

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

#[test]
fn stand_ins_and_code_are_not_secrets() {
    for text in [
        "---\nenv:\n  API_TOKEN: ${API_TOKEN}\n  KEY_FILE: a1b2\n  SSH_KEY: ~/.ssh/id\n  DB_PASSWORD: <password>\n---",
        "ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx1 and sk-ant-your-key-goes-here-12345",
        "token = request.headers.get('X-Token')\nconst apiKey = process.env.OPENAI_API_KEY",
        "postgres://user:password@localhost:5432/db and sk-learn-pipeline-for-2-models-at-once",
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
    let places: Vec<_> = findings.iter().map(|finding| (&finding.file[..], finding.line)).collect();
    assert_eq!(places, [("a.md", 4), ("b.md", 2), ("args", 2), ("env", 1)]);
}

#[test]
fn ranges_are_sound_and_masking_leaves_nothing_to_find() {
    for mut rng in seeds() {
        let text: String = (0..20).map(|_| random_text(&mut rng)).collect();
        let ranges: Vec<_> = secrets::find(&text).into_iter().map(|secret| secret.range).collect();
        assert!(ranges.iter().all(|range| text.get(range.clone()).is_some_and(|it| !it.is_empty())), "{text:?}");
        assert!(ranges.windows(2).all(|pair| pair[0].end <= pair[1].start));
        let (masked, _) = secrets::mask(&random_workspace(&mut rng));
        assert_eq!(secrets::mask(&masked).1, []);
    }
}
