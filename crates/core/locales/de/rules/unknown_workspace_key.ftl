unknown_workspace_key_summary = Das JSON des Workspace hat einen Schlüssel, den whichagent nicht kennt.
unknown_workspace_key_explanation =
    Er beeinflusst die Vorhersage nicht und bleibt erhalten, wenn der Workspace neu geschrieben wird. Er kann falsch
    geschrieben sein oder aus einer späteren Version stammen.
unknown_workspace_key_in_workspace = whichagent ignoriert { $keys } in einem Workspace
unknown_workspace_key_workspace_has =
    ein Workspace hat `files`, `cwd`, `args`, `env`, `interactive`, `complete`, `trusted`, `git`, `platform`,
    `claudeCode`, `mcp` und `calls`
unknown_workspace_key_in_call = whichagent ignoriert { $keys } in einem Aufruf
unknown_workspace_key_call_has = ein Aufruf hat `agent`, `model`, `effort`, `background`, `isolation` und `then`
