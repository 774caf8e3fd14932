//! What holds of any workspace.

use whichagent_core::{Analysis, Workspace, analyze};

use super::{for_all, generate};
use crate::support::promises;
use crate::support::random::Rng;

fn require_same(a: &Analysis, b: &Analysis) -> Result<(), String> {
    let is_same = a.diagnostics().eq(b.diagnostics())
        && a.to_json() == b.to_json()
        && a.digest() == b.digest()
        && a.overview() == b.overview();
    if is_same { Ok(()) } else { Err(format!("{}\nis not\n{}", a.to_json(), b.to_json())) }
}

#[test]
fn spans_lie_in_their_files_and_fixes_converge() {
    for_all(generate::workspace, promises::check);
}

#[test]
fn the_order_in_which_files_arrive_changes_no_result() {
    let make = |rng: &mut Rng| {
        let workspace = generate::workspace(rng);
        let mut paths: Vec<String> = workspace.files.keys().take(8).cloned().collect();
        rng.shuffle(&mut paths);
        (workspace, paths)
    };
    for_all(make, |(whole, paths)| {
        let mut growing = whole.clone();
        growing.files.retain(|path, _| !paths.contains(path));
        let analysis = paths.iter().fold(analyze(&growing), |analysis, path| {
            growing.files.insert(path.clone(), whole.files[path].clone());
            analysis.diagnostics().for_each(drop);
            analysis.update(&growing)
        });
        require_same(&analysis, &analyze(whole))
    });
}

#[test]
fn an_update_is_the_same_as_a_fresh_analysis() {
    let make = |rng: &mut Rng| {
        let before = generate::workspace(rng);
        let mut after = before.clone();
        if let Some(file) = rng.choice(after.files.values_mut()) {
            *file = if rng.bool() { generate::agent(rng) } else { generate::spoilt(rng, file.text(), 2) }.into();
        }
        (before, after)
    };
    for_all(make, |(before, after): &(Workspace, Workspace)| {
        let earlier = analyze(before);
        earlier.overview();
        require_same(&earlier.update(after), &analyze(after))
    });
}

#[test]
fn a_file_that_is_asked_about_alone_has_the_diagnostics_that_it_has_among_all() {
    let make = |rng: &mut Rng| {
        let workspace = generate::workspace(rng);
        let path = rng.choice(workspace.files.keys()).cloned().unwrap_or_default();
        (workspace, path)
    };
    for_all(make, |(workspace, path): &(Workspace, String)| {
        let (alone, whole) = (analyze(workspace), analyze(workspace));
        let among_all = whole.diagnostics().filter(|it| it.place.file.path() == Some(path));
        let is_same = alone.diagnostics_in(path).eq(among_all) && !alone.is_checked();
        if is_same { require_same(&alone, &whole) } else { Err(format!("{path} has other diagnostics alone")) }
    });
}

#[test]
fn what_children_can_do_follows_an_edit_of_the_main_agents_hooks() {
    let with_main = |hooks: &str| {
        let agent = |name: &str, fields: &str| format!("---\nname: {name}\ndescription: Does it\n{fields}\n---\nGo.");
        let mut workspace = Workspace::default();
        workspace.args = ["--agent", "main", "--permission-mode", "dontAsk"].map(String::from).into();
        for (name, fields) in [("main", hooks), ("lead", "tools: Agent"), ("writer", "tools: Write")] {
            workspace.files.insert(format!("project/.claude/agents/{name}.md"), agent(name, fields).into());
        }
        workspace
    };
    let guard = "hooks: {PreToolUse: [{hooks: [{type: command, command: ./guard.sh}]}]}";
    let (earlier, later) = (analyze(&with_main("color: red")), with_main(guard));
    let of_lead = |analysis: &Analysis| analysis.winner("lead").unwrap().summary().access;
    assert_ne!(of_lead(&earlier), of_lead(&analyze(&later)));
    assert_eq!(of_lead(&earlier.update(&later)), of_lead(&analyze(&later)));
}
