retired_model_summary = 模型 ID 已停用，实际运行的是另一个模型。
retired_model_explanation =
    Claude Code 会把 `claude-opus-4-0` 和 `claude-opus-4-1` 当作当前的 Opus 运行。请直接写 `opus`，
    或固定为仍在提供服务的 ID。
retired_model_runs_as = `{ $model }` 已停用，实际按 { $successor } 运行
retired_model_write_alias = 应写成 `{ $alias }`
