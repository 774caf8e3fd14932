relative_hook_script_summary = A hook names its script by a relative path, which holds in one folder only.
relative_hook_script_explanation =
    A hook runs in the folder that Claude is working in at that moment. That changes when Claude runs `cd`, and an agent
    with `isolation: worktree` works in a checkout of its own, which has only the committed files. A hook whose script is
    not found fails, and most guards that fail let the tool run. Start the path with `"$CLAUDE_PROJECT_DIR"/`, or in a
    plugin with `"$CLAUDE_PLUGIN_ROOT"/`.

relative_hook_script_not_found = { $script } is not found once the working folder differs, as after a `cd`, so { $is_guard ->
    [true] this guard is passed over or fails
   *[false] this hook fails
}
relative_hook_script_help = start the path with `"${ $anchor }"/`
relative_hook_script_anchor = Start from `${ $anchor }`
