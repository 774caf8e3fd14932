use crate::engine::references::files::{NamedFile, Purpose};
use crate::engine::references::hooks::{HookSlip, Slip, variables};
use crate::engine::text::{Place, span_of};
use crate::rules::kit::{Analysis, Check, Message, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "unset-hook-variable",
    severity: Warning,
    summary: phrase!(unset_hook_variable_summary),
    explanation: phrase!(unset_hook_variable_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
{ "hooks": { "PreToolUse": [{ "matcher": "Bash", "hooks": [{
    "type": "command",
<   "command": "if echo \"$TOOL_INPUT\" | grep -q sudo; then exit 2; fi"
>   "command": "if jq -r .tool_input.command | grep -q sudo; then exit 2; fi"
}] }] } }"#,
    ),
    checks: &[Check::Workspace(check_commands), Check::Workspace(check_scripts)],
};

fn check_commands(analysis: &Analysis, report: &mut Report) {
    for HookSlip { place, is_guard, slip } in &analysis.references().hook_slips {
        if let Slip::UnsetVariable(name) = slip {
            let blocks = *is_guard && variables::would_block_by_it(written_at(analysis, place));
            let message = say!(unset_hook_variable_in_command, name = code(name), blocks);
            report.add(place.clone(), message).widens(blocks).help(help(name));
        }
    }
}

fn check_scripts(analysis: &Analysis, report: &mut Report) {
    for NamedFile { path, place, purpose } in &analysis.references().files {
        let script = analysis.text(path.as_str());
        let Some(name) = variables::in_script(script, &analysis.setup.session) else { continue };
        // The hook's own command then sets it, or has a finding for it.
        if written_at(analysis, place).contains(name) {
            continue;
        }
        let blocks = matches!(purpose, Purpose::Guard(_)) && variables::would_block_by_it(script);
        let message = say!(unset_hook_variable_in_script, name = code(name), blocks);
        let diagnostic = report.add(place.clone(), message).widens(blocks).help(help(name));
        diagnostic.see(Some(Place::new(path.as_str(), span_of(script, name))), say!(unset_hook_variable_read_here));
    }
}

/// A part of a variable's name, and the field of a hook's input that it stands for. The first that fits counts.
const FIELDS: &str = "FILE=tool_input.file_path COMMAND=tool_input.command OUTPUT=tool_response RES=tool_response \
    INPUT=tool_input ARG=tool_input PARAM=tool_input CALL=tool_input USE_ID=tool_use_id TOOL=tool_name \
    AGENT_ID=agent_id AGENT=agent_type EVENT=hook_event_name PROMPT=prompt TRANSCRIPT=transcript_path \
    NOTIFICATION=message";

fn help(variable: &str) -> Message {
    let mut fields = FIELDS.split(' ').filter_map(|pair| pair.split_once('='));
    let field = fields.find(|(part, _)| variable.contains(part)).map_or("", |(_, field)| field);
    say!(unset_hook_variable_help, field)
}

fn written_at<'a>(analysis: &'a Analysis, place: &Place) -> &'a str {
    analysis.text(&place.file).get(place.span.clone()).unwrap_or_default()
}
