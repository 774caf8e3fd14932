//! The diagnostics and fixes of every recorded workspace.

use whichagent_core::{Call, Fixes, Severity, analyze, fix_all};

use crate::support::promises;
use crate::support::{Case, own_cases, real_cases};

/// Public reports whose set-up has no fault: in this release it works as it is written.
const SOUND_REPORTS: [&str; 12] = [
    "subfolder",
    "disallowed-plain",
    "mcp-deny-server",
    "mcp-plugin-agent",
    "model-omitted",
    "mode-accept-edits",
    "max-turns",
    "skills-user",
    "skills-from-plugin",
    "started-in-home",
    "two-plugins-one-name",
    "plugin-worktree",
];

fn assert_promises(cases: &[Case]) {
    let broken =
        cases.iter().filter_map(|case| Some(format!("{}: {:.600}", case.id, promises::check(&case.workspace).err()?)));
    let broken: Vec<String> = broken.collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn our_own_cases_keep_the_promises() {
    assert_promises(&own_cases());
}

#[test]
fn real_agent_files_keep_the_promises() {
    let Some(cases) = real_cases() else { return };
    assert_promises(&cases);
}

#[test]
fn real_agents_of_other_assistants_can_read_after_their_tools_are_translated() {
    let Some(cases) = real_cases() else { return };
    let mut translated = 0;
    for case in &cases {
        let before = analyze(&case.workspace);
        for diagnostic in before.diagnostics().filter(|it| it.rule == "unknown-tool") {
            let (file, Some(fix)) = (&diagnostic.place.file, &diagnostic.fix) else { continue };
            let list = before.text(file).lines().find(|line| line.starts_with("tools:")).unwrap_or_default();
            if ["codebase", "search", "edit", "read"].iter().any(|name| list.contains(name)) {
                let after = analyze(&fix.apply(&case.workspace));
                assert!(after.agents_in(file).all(|it| it.launch(&Call::default()).tools.has("Read")), "{}", case.id);
                translated += 1;
            }
        }
    }
    println!("{translated} lists are translated");
    assert!(translated > 30);
}

#[test]
fn each_reported_fault_is_explained() {
    let is_silent = |case: &&Case| analyze(&case.workspace).diagnostics().all(|it| it.rule == "vague-description");
    let cases = own_cases();
    let silent: Vec<&str> =
        cases.iter().filter(is_silent).filter_map(|case| case.id.strip_prefix("reports ")).collect();
    assert_eq!(silent, SOUND_REPORTS);
}

#[test]
fn fixes_lose_no_agent_that_loaded() {
    for case in own_cases().iter().filter(|case| case.expected["starts"] == true) {
        let (before, after) =
            (analyze(&case.workspace), analyze(&fix_all(&analyze(&case.workspace), Fixes::All, |_| true).workspace));
        let files = before.agents().filter(|agent| agent.loads()).filter_map(|agent| agent.file());
        for file in files.filter(|file| before.diagnostics_in(*file).all(|it| it.severity != Severity::Error)) {
            assert!(after.agents_in(file).any(|agent| agent.loads()), "{}: {:?}", case.id, after.text(file));
        }
    }
}

/// serde_yaml stands for strict YAML tools.
#[test]
fn strict_yaml_accepts_a_repaired_file_only_after_its_fix() {
    let is_strict = |frontmatter: &str| serde_yaml::from_str::<serde::de::IgnoredAny>(frontmatter).is_ok();
    // serde_yaml is laxer than YAML 1.2 about the space before a comment, and about tabs.
    let is_judged = |frontmatter: &str| !["\"#", "]#", "\n\t"].iter().any(|lax| frontmatter.contains(lax));
    let (own, real) = (own_cases(), real_cases().unwrap_or_default());
    let own = own.iter().map(|case| (case, case.id.starts_with("yaml ")));
    let mut seen = 0;
    for (case, tries_fixes) in own.chain(real.iter().map(|case| (case, true))) {
        for diagnostic in analyze(&case.workspace).diagnostics().filter(|it| it.rule == "repaired-yaml") {
            let frontmatter = |workspace: &whichagent_core::Workspace| {
                workspace.files[diagnostic.place.file.name()].text().split("---").nth(1).unwrap().to_owned()
            };
            let before = frontmatter(&case.workspace);
            assert!(!is_strict(&before) || !is_judged(&before), "{}: {before:?}", case.id);
            let Some(fix) = diagnostic.fix.as_ref().filter(|_| tries_fixes) else { continue };
            assert!(!is_strict(&before), "{}", case.id);
            assert!(is_strict(&frontmatter(&fix.apply(&case.workspace))), "{}", case.id);
            seen += 1;
        }
    }
    assert!(seen > 20);
}
