unknown_workspace_key_summary = The workspace's JSON has a key that whichagent does not know.
unknown_workspace_key_explanation =
    It has no effect on the prediction, and is kept when the workspace is written again. It may be misspelt, or come
    from a later release.
