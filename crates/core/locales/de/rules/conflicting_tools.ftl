conflicting_tools_summary = Ein Tool steht sowohl in `tools` als auch in `disallowedTools`.
conflicting_tools_explanation =
    `disallowedTools` wird zuletzt angewendet, daher erhält der Agent es nicht. Bleibt nichts übrig, startet der Agent
    trotzdem, ohne Tools.
conflicting_tools_overridden = dieser Agent erhält { $tools } nicht, weil `disallowedTools` Vorrang vor `tools` hat
conflicting_tools_help = führen Sie jedes Tool nur in einer der beiden Listen auf
