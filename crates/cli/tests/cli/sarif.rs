//! `check --format sarif`.

use serde_json::{Value, json};

use crate::{A, Disk, agent, typo};

fn sarif(disk: &Disk) -> Value {
    disk.run(&["check", "--format", "sarif"]).json()["runs"][0].take()
}

fn of_rule(run: &Value, rule: &str) -> Value {
    run["results"].as_array().unwrap().iter().find(|it| it["ruleId"] == rule).expect(rule).clone()
}

#[test]
fn a_result_has_its_rule_its_place_from_the_root_and_its_fix() {
    let mut disk = Disk::new(&[("project/.claude/agents/née #1.md", &typo("a"))]);
    disk.cwd = "project/src".into();
    let done = disk.run(&["check", "--format", "sarif"]);
    assert_eq!(done.code, 1);
    let log = done.json();
    let (run, rule) = (&log["runs"][0], &log["runs"][0]["tool"]["driver"]["rules"][0]);
    assert_eq!((&log["version"], &rule["id"]), (&json!("2.1.0"), &json!("unknown-field")));
    let explained = disk.run(&["rule", "unknown-field"]).out;
    for key in ["shortDescription", "fullDescription", "help"] {
        assert!(rule[key]["text"].as_str().is_some_and(|it| !it.is_empty() && explained.contains(it)), "{key}");
    }
    insta::assert_snapshot!("one_result", format!("{:#}", run["results"]));
}

#[test]
fn a_clean_run_has_an_empty_list_so_that_old_alerts_close() {
    assert_eq!(sarif(&Disk::new(&[(A, &agent("a", ""))]))["results"], json!([]));
}

#[test]
fn each_result_points_at_its_rule_and_links_its_related_places() {
    let disk = Disk::new(&[(A, &agent("a", "model: sonet\n")), ("home/.claude/agents/a.md", &typo("a"))]);
    let run = sarif(&disk);
    for result in run["results"].as_array().unwrap() {
        let index = usize::try_from(result["ruleIndex"].as_u64().unwrap()).unwrap();
        assert_eq!(run["tool"]["driver"]["rules"][index]["id"], result["ruleId"]);
    }
    let shadowed = of_rule(&run, "shadowed");
    let uri = |location: &Value| location["physicalLocation"]["artifactLocation"]["uri"].as_str().unwrap().to_owned();
    assert!(uri(&shadowed["locations"][0]).starts_with("file:///"));
    assert_eq!(uri(&shadowed["relatedLocations"][0]), ".claude/agents/a.md");
    assert!(shadowed["message"]["text"].as_str().unwrap().ends_with("](1)"));
}

#[test]
fn a_fingerprint_follows_its_problem_to_another_line() {
    let fingerprints = |fields: &str| {
        let run = sarif(&Disk::new(&[(A, &agent("a", fields))]));
        let results = run["results"].as_array().unwrap().iter();
        results.map(|it| it["partialFingerprints"]["whichagent/v1"].clone()).collect::<Vec<_>>()
    };
    let (alone, both) = (fingerprints("maxturns: 5\n"), fingerprints("allowed-tools: Read\nmaxturns: 5\n"));
    assert!(both.len() == 2 && both[0] != both[1] && both[1] == alone[0], "{both:?} {alone:?}");
}

#[test]
fn no_secret_is_in_a_message_a_fix_or_a_fingerprint() {
    let with = |password: &str| {
        let text =
            format!("---\nname: a\ndescription: Use for: postgres://me:{password}@db/x\n  and: more\n---\nGo.\n");
        Disk::new(&[(A, &text)]).run(&["check", "--format", "sarif"]).out
    };
    let out = with("PLANTED4u");
    assert!(out.contains("likely-secret") && !out.contains("PLANTED") && !out.contains("insertedContent"), "{out}");
    assert_eq!(out, with("PLANTED5v"));
}

#[test]
fn an_unsafe_fix_is_described_and_not_offered() {
    let run = sarif(&Disk::new(&[(A, &format!("\n{}", agent("a", "")))]));
    let result = &run["results"][0];
    assert!(result["message"]["text"].as_str().unwrap().contains("\nunsafe fix: "), "{result}");
    assert_eq!(result["fixes"], json!([]));
}
