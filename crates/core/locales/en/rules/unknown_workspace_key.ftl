unknown_workspace_key_summary = The workspace's JSON has a key that whichagent does not know.
unknown_workspace_key_explanation =
    It has no effect on the prediction, and is kept when the workspace is written again. It may be misspelt, or come
    from a later release.

unknown_workspace_key_in_workspace = whichagent ignores { $keys } in a workspace
unknown_workspace_key_workspace_has =
    a workspace has `files`, `cwd`, `args`, `env`, `interactive`, `complete`, `trusted`, `git`, `platform`,
    `claudeCode`, `mcp` and `calls`
unknown_workspace_key_in_call = whichagent ignores { $keys } in a call
unknown_workspace_key_call_has = a call has `agent`, `model`, `effort`, `background`, `isolation` and `then`
