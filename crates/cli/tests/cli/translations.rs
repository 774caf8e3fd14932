//! The command line in German, Russian and Chinese, and agents that are written in those languages.

use unicode_width::UnicodeWidthStr;

use crate::{A, Disk, agent, run, typo};

const SETTINGS: &str = "project/.claude/settings.json";

#[test]
fn the_flag_comes_before_the_variable_and_the_system_does_not_count() {
    let disk = Disk::new(&[(A, &agent("a", ""))]);
    let said = |args: &str, variable: &str| {
        let mut command = disk.command(&args.split(' ').collect::<Vec<_>>());
        let done = run(command.env("WHICHAGENT_LANG", variable).env("LANG", "ru_RU.UTF-8"), b"");
        done.out + &done.err
    };
    for (args, variable, text) in [
        ("check", "", "Checked 1 file"),
        ("check", "fr", "Checked 1 file"),
        ("check", "de_DE.UTF-8", "1 Datei"),
        ("check --lang zh", "de", "1 个文件"),
        ("--lang=en check", "de", "Checked 1 file"),
        ("check --help --lang ru", "", "Использование:"),
        ("rule missing-name --lang de", "", "Claude Code überspringt"),
        ("check --lang fr", "", "write `en`, `de`, `ru` or `zh`"),
    ] {
        assert!(said(args, variable).contains(text), "{args}: {}", said(args, variable));
    }
    assert!(!said("check -- --lang de", "").contains("Datei"));
}

#[test]
fn the_language_server_follows_its_editor_unless_a_flag_is_given() {
    let disk = Disk::new(&[]);
    // The second request is refused, with a message.
    let request = r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{},"locale":"en-XA"}}"#;
    let input = format!("Content-Length: {}\r\n\r\n{request}", request.len()).repeat(2);
    for (args, follows) in [(&["lsp"][..], true), (&["lsp", "--lang", "en"], false)] {
        let answers = run(&mut disk.command(args), input.as_bytes()).out;
        assert!(answers.contains("\"error\"") && answers.contains('é') == follows, "{answers}");
    }
}

#[test]
fn russian_has_its_plurals_and_its_cases() {
    let disk = Disk::new(&[]);
    for count in 1..=21 {
        disk.write(&format!("project/.claude/agents/a{count}.md"), agent(&format!("a{count}"), ""));
        if let Some(text) =
            ["1 файл:", "2 файла:", "11 файлов:", "21 файл:"].iter().find(|it| it.starts_with(&format!("{count} ")))
        {
            assert!(disk.run(&["check", "--lang", "ru"]).out.contains(text), "{text}");
        }
    }
    disk.write(SETTINGS, r#"{"agent": "a1"}"#);
    let explained = disk.run(&["explain", "a1", "--lang", "ru"]).out;
    assert!(explained.contains("из-за настройки `agent`"), "{explained}");
}

#[test]
fn json_is_the_same_in_every_language() {
    let disk = Disk::new(&[(A, &typo("a")), (SETTINGS, r#"{"agent": "a"}"#)]);
    disk.write("project/.claude/agents/b.md", described(&"long ".repeat(900), ""));
    disk.commit();
    disk.write("workspace.json", disk.run(&["export"]).out);
    let commands = ["check", "list", "explain a", "try ls", "diff HEAD", "compare 2.1.200"];
    let lines = commands.map(|command| format!("{command} --format json"));
    for line in lines.iter().map(String::as_str).chain(["predict ../workspace.json", "export"]) {
        let args: Vec<&str> = line.split(' ').collect();
        let english = disk.run(&args).json();
        for language in ["ru", "en-XA"] {
            assert_eq!(disk.run(&[&args[..], &["--lang", language]].concat()).json(), english, "{line}");
        }
    }
}

#[test]
fn columns_align_under_wide_characters() {
    let listed = Disk::new(&[(A, &agent("a", "model: haiku\n"))]).run(&["list", "--lang", "zh"]).out;
    let column = |text: &str| {
        let mut rows = listed.lines().skip_while(|line| !line.starts_with("名称"));
        rows.find_map(|line| Some(line[..line.find(text)?].width())).expect(&listed)
    };
    assert_eq!(column("模型"), column("claude-haiku"));
}

fn described(description: &str, prompt: &str) -> String {
    format!("---\nname: b\ndescription: {description}\ntools: Read, Write, Agent\n---\n{prompt}\n")
}

/// Whether `check` finds the rule in each agent, which has this description and this prompt.
fn finds(rule: &str, cases: &[(bool, &str, &str)]) {
    let disk = Disk::new(&[]);
    for (is_found, description, prompt) in cases {
        disk.write(A, described(description, prompt));
        let report = disk.run(&["check", "--format", "json"]).json();
        let has_it = report["diagnostics"].as_array().unwrap().iter().any(|it| it["rule"] == rule);
        assert_eq!(has_it, *is_found, "{description} {prompt}");
    }
}

#[test]
fn a_vague_description_is_known() {
    finds(
        "vague-description",
        &[
            (true, "Hilft beim Programmieren.", ""),
            (true, "Помогает с кодом.", ""),
            (true, "Ревьюер кода", ""),
            (true, "帮助用户处理各种代码问题。", ""),
            (false, "Hilft bei Migrationen der Datenbank.", ""),
            (false, "Помогает с кодом миграций перед релизом.", ""),
            (false, "提交前审查代码的安全问题。", ""),
        ],
    );
}

#[test]
fn a_promise_to_change_nothing_is_known() {
    const JOB: &str = "Reviews a diff before each commit";
    finds(
        "read-only-can-write",
        &[
            (true, "Rein lesender Prüfer für Diffs", ""),
            (true, "Prüft den Diff und ändert nichts.", ""),
            (true, "Проверяет код в режиме только для чтения", ""),
            (true, "Проверяет код и ничего не меняет", ""),
            (true, "审查代码，不会修改任何文件", ""),
            (true, JOB, "Du arbeitest **nur lesend**."),
            (true, JOB, "Regeln\n- Nur Lesezugriff: Ändere keine Dateien."),
            (true, JOB, "Ты работаешь в режиме «только чтение»."),
            (true, JOB, "Правила\n- Только чтение: никогда не меняй файлы."),
            (true, JOB, "你是一个只读的审查员。"),
            (true, JOB, "规则\n- 只读：不要修改文件。"),
            (false, "Entsperrt schreibgeschützte Dateien", ""),
            (false, "Dieser Agent ist nicht schreibgeschützt", ""),
            (false, "Benennt um und ändert nichts an der API", ""),
            (false, "Настраивает реплики только для чтения", ""),
            (false, "配置数据库的只读副本", ""),
            (false, "这个代理不是只读的，可以写文件", ""),
            (false, JOB, "Die Datenbank ist schreibgeschützt."),
            (false, JOB, "Сделай поле доступным только для чтения."),
            (false, JOB, "你是只读副本的管理员。"),
        ],
    );
}

#[test]
fn an_order_to_call_a_missing_agent_is_known() {
    const JOB: &str = "Ships a release when it is due";
    let disk = Disk::new(&[(A, &described(JOB, ""))]);
    for (is_found, order) in [
        (true, "Verwende den `code-finder` Agenten."),
        (true, "Вызови агента `code-finder`."),
        (true, "请调用`code-finder`子代理。"),
        (true, "请找@agent-code-finder帮忙。"),
        (false, "Никогда не вызывай агента `code-finder`."),
        (false, "不要调用`code-finder`子代理。"),
    ] {
        disk.write("project/.claude/commands/ship.md", order);
        let report = disk.run(&["check", "--format", "concise"]).out;
        assert_eq!(report.contains("[broken-call]"), is_found, "{order}: {report}");
    }
}

#[test]
fn tokens_allow_for_the_script_but_the_budget_is_claude_codes_own() {
    let disk = Disk::new(&[]);
    for (letter, tokens) in [("a", 100), ("ä", 100), ("я", 200), ("字", 400)] {
        disk.write(A, described(&letter.repeat(400), ""));
        let listed = disk.run(&["list", "--format", "json"]).json();
        let own = listed["agents"].as_array().unwrap().iter().find(|it| it["name"] == "b").unwrap();
        assert_eq!(own["descriptionTokens"], tokens + 1, "{letter}");
    }
    disk.write(A, described(&"字".repeat(20_000), ""));
    for (language, number) in [("en", " 20001 "), ("de", " 20.001 "), ("ru", " 20\u{a0}001 "), ("zh", " 20001 ")] {
        let report = disk.run(&["check", "--format", "concise", "--lang", language]).out;
        assert!(report.contains(number) && !report.contains("description-budget"), "{report}");
    }
}
