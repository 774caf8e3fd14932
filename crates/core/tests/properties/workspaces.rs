//! What holds of any workspace.

use whichagent_core::{Analysis, Workspace, analyze};

use super::{for_all, generate};
use crate::support::promises;
use crate::support::random::Rng;

fn require_same(a: &Analysis, b: &Analysis) -> Result<(), String> {
    let is_same = a.diagnostics().eq(b.diagnostics()) && a.to_json() == b.to_json() && a.digest() == b.digest();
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
        earlier.diagnostics().for_each(drop);
        require_same(&earlier.update(after), &analyze(after))
    });
}
