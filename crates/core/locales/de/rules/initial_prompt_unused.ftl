initial_prompt_unused_summary = `initialPrompt` wird nicht verwendet, wenn der Agent als Subagent läuft.
initial_prompt_unused_explanation =
    `initialPrompt` ist die erste Nachricht einer Sitzung, die Sie mit `--agent` starten. Die erste Nachricht eines
    Subagenten ist die Aufgabe, die Claude ihm gibt. Was der Agent immer wissen muss, gehört in seinen Prompt.
initial_prompt_unused_in_subagent = `initialPrompt` wird nur verwendet, wenn dieser Agent mit `--agent` die Sitzung führt
