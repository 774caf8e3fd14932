unknown_workspace_key_summary = 工作区的 JSON 中有 whichagent 不识别的键。
unknown_workspace_key_explanation = 它不影响预测，重新写出工作区时也会保留。它可能是拼写有误，也可能来自更新的版本。
unknown_workspace_key_in_workspace = whichagent 会忽略工作区中的 { $keys }
unknown_workspace_key_workspace_has =
    工作区的键有 `files`、`cwd`、`args`、`env`、`interactive`、`complete`、`trusted`、`git`、`platform`、`claudeCode`、
    `mcp` 和 `calls`
unknown_workspace_key_in_call = whichagent 会忽略调用中的 { $keys }
unknown_workspace_key_call_has = 调用的键有 `agent`、`model`、`effort`、`background`、`isolation` 和 `then`
