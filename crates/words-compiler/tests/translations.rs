//! The project's own translations, and the check of them on a small checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use whichagent_words_compiler::{LANGUAGES, Project, Translation};

#[test]
fn every_entry_is_translated_or_waiting() {
    let project = Project::around(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
    let translations = LANGUAGES.map(|language| Translation::read(&project, language));
    assert!(translations.iter().all(|translation| translation.entries.len() > 1000));
    let problems: Vec<String> = translations.iter().flat_map(Translation::problems).collect();
    let advice = "To leave what is missing or stale to a translator, run: npm run words wait";
    assert!(problems.is_empty(), "{}\n\n{advice}", problems.join("\n"));
}

const ENGLISH: &str = "crates/words/locales/en/a.ftl";
const GERMAN: &str = "crates/words/locales/de/a.ftl";

struct Checkout(TempDir);

impl Checkout {
    /// All of it is waiting.
    fn new(english: &str) -> Self {
        let checkout = Self(TempDir::new().unwrap());
        checkout.write("Cargo.toml", "[dependencies]\nwhichagent-words.workspace = true");
        checkout.write(ENGLISH, english);
        checkout.write("locales/en/start.json", r#"{"slow": "{name} is slow"}"#);
        checkout.write("lessons/course.yaml", "title: Course\nlessons: [a.yaml]");
        checkout.write("lessons/a.yaml", "id: a\nhints: [One, Use `x`]\nworkspace: { env: { title: Same } }");
        assert_eq!(checkout.run("wait").0, 0);
        checkout
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn run(&self, line: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whichagent-words"));
        let done = command.args(line.split(' ')).current_dir(self.0.path()).output().unwrap();
        (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
    }

    #[track_caller]
    fn expect(&self, line: &str, status: i32, text: &str) {
        let (code, output) = self.run(line);
        assert!(code == status && output.contains(text), "{line}: {code}: {output}");
    }

    fn packed(&self, file: &str) -> String {
        self.expect("pack site", 0, "");
        self.read(&format!("site/words/{file}"))
    }
}

#[test]
fn a_translation_is_shown_only_while_it_is_current() {
    let checkout = Checkout::new("# A verb.\nopen = Open");
    checkout.expect("todo de a.ftl", 0, &format!("=== {GERMAN}\n# A verb.\nopen = Open"));
    checkout.write(GERMAN, "\u{feff}open =\r\n    Öffnen\r\n");
    assert!(!checkout.packed("de.txt").contains("Öffnen"));
    checkout.expect("stamp de", 0, "de: 1 of 5 entries are current, and 4 are waiting");
    assert!(checkout.packed("de.txt").contains("\0Öffnen"));

    checkout.write(ENGLISH, "open = Open it\nclose = Close");
    checkout.expect("stamp de", 1, "`words:open` is stale");
    checkout.expect("check ru", 1, "`words:close` is missing");
    assert!(!checkout.packed("de.txt").contains("Öffnen"));
    checkout.expect("wait", 0, "de: 0 of 6");
    checkout.expect("stamp de", 0, "de: 0 of 6");
    checkout.expect("stamp de words:open", 0, "de: 1 of 6");
    checkout.expect("stamp de words:close", 2, "no translation of `words:close`");
}

#[test]
fn waiting_deletes_only_what_was_stamped_and_has_lost_its_english() {
    let checkout = Checkout::new("a = A\nb = B");
    checkout.write(GERMAN, "# Alt.\na =\n    Eins\n\n    Zwei\nb = Be\nslip = Neu\n");
    checkout.expect("stamp de", 1, "`words:slip` has no English entry");
    checkout.write(ENGLISH, "b = B");
    checkout.run("wait");
    assert_eq!(checkout.read(GERMAN), "b = Be\nslip = Neu\n");
}

#[test]
fn what_differs_from_the_english_is_refused() {
    let files = "{ $n ->\n [0] none\n [one] one `f`\n *[other] { $n } `f`\n}";
    let choice = "{ $is ->\n [true] y\n *[false] n\n}";
    for (english, russian, fault) in [
        ("{ $x }", "{ $y }", "names `$y`"),
        ("{ $x }", "x", "does not show `$x`"),
        ("`a { $x }`", "`b { $x }`", "lacks the code `a { $x }`"),
        ("a", "`a`", "has the code `a`"),
        ("use --fix", "--fixe", "lacks the code `--fix`"),
        (choice, "y", "has no variant `[true]`"),
        (choice, "{ $is ->\n [true] y\n [yes] y\n *[false] n\n}", "by other keys"),
        (files, "{ $n } `f`", "has no variant `[0]`"),
        (files, "{ $n ->\n [0] a\n [one] { $n }\n *[other] { $n } `f`\n}", "no `[few]`"),
        (files, "{ $n ->\n [0] a\n [one] b\n [few] { $n }\n *[other] { $n } `f`\n}", "also 21"),
        (files, "{ $n ->\n [0] a\n [two] b\n *[other] { $n } `f`\n}", "has `[two]`"),
        ("{ $x }", "{ FORM($x, \"genitiv\") }", "names the form `genitiv`"),
        ("a", "{ -agent(case: \"dativ\") }", "asks a term for `dativ`"),
        ("a", "{ -loop }", "names itself"),
        ("a", "{\"\\u0001\"}", "control character"),
        ("a", "{ $open", "ru/a.ftl:"),
    ] {
        let checkout = Checkout::new(&format!("a = {english}"));
        let terms = "-forms = genitive\n-loop = { -loop }\n-agent = { $case ->\n *[nominative] агент\n}";
        checkout.write("locales/ru/terms.ftl", terms);
        checkout.write("crates/words/locales/ru/a.ftl", &format!("a = {russian}"));
        checkout.expect("stamp ru", 1, fault);
        assert!(checkout.packed("ru.txt").contains("\0\u{12}"), "{russian}");
    }
}

#[test]
fn terms_take_cases_and_chinese_lines_join_without_a_space() {
    let checkout = Checkout::new("a = A");
    checkout.write("locales/ru/terms.ftl", "-agent = { $case ->\n *[nominative] агент\n [genitive] агента\n}");
    checkout.write("crates/words/locales/ru/a.ftl", "a = { -agent } без\n  { -agent(case: \"genitive\") }");
    checkout.write("crates/words/locales/zh/a.ftl", "a = 读取\n  文件，\n  Claude\n  会用\n  “它”");
    checkout.expect("stamp ru", 0, "ru: 1 of");
    checkout.expect("stamp zh", 0, "zh: 1 of");
    assert!(checkout.packed("ru.txt").contains("\0агент без агента"));
    assert!(checkout.packed("zh.txt").contains("\0读取文件，Claude 会用“它”"));
}

#[test]
fn the_words_of_lessons_and_of_the_start_are_checked_too() {
    let checkout = Checkout::new("a = A");
    assert_eq!(
        checkout.run("todo de a.yaml").1,
        "\n=== locales/de/lessons/a.yaml\nhints.1: |\n  One\nhints.2: |\n  Use `x`\n"
    );
    checkout.write("locales/de/lessons/a.yaml", "hints.1: |\n  \"Eins\"\n  und\nhints.2: Nimm `y`");
    checkout.write("locales/de/start.json", r#"{"slow": "{Name} ist langsam"}"#);
    checkout.expect("stamp de", 1, "`lessons/a.yaml:hints.2` lacks the code `x`");
    checkout.expect("stamp de", 1, "`start.json:slow` lacks the argument `name`");
    assert_eq!(checkout.packed("de-course.json"), "{\n\"lessons.1.hints.1\": \"\\\"Eins\\\"\\nund\"\n}\n");
    checkout.write("lessons/a.yaml", "id: a\nhints: [Zero, One]");
    checkout.expect("check de", 1, "`lessons/a.yaml:hints.1` is stale");
}

#[test]
fn no_pack_is_written_beside_a_wasm_with_other_ids() {
    let checkout = Checkout::new("a = A");
    checkout.write("site/a.wasm", "other");
    checkout.expect("pack site", 2, "was built from other entries");
}
