unknown_workspace_key_summary = В JSON рабочего пространства есть ключ, которого whichagent не знает.
unknown_workspace_key_explanation =
    На прогноз он не влияет и сохраняется при повторной записи рабочего пространства. Возможно, в нём опечатка или он из
    более поздней версии.
unknown_workspace_key_in_workspace = whichagent игнорирует { $keys } в рабочем пространстве
unknown_workspace_key_workspace_has =
    ключи рабочего пространства — `files`, `cwd`, `args`, `env`, `interactive`, `complete`, `trusted`, `git`,
    `platform`, `claudeCode`, `mcp` и `calls`
unknown_workspace_key_in_call = whichagent игнорирует { $keys } в вызове
unknown_workspace_key_call_has = ключи вызова — `agent`, `model`, `effort`, `background`, `isolation` и `then`
