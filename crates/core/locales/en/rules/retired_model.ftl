retired_model_summary = A model id is retired, and another model runs in its place.
retired_model_explanation =
    Claude Code runs `claude-opus-4-0` and `claude-opus-4-1` as the current Opus. Write `opus` to say so, or pin an id
    that is still served.

retired_model_runs_as = `{ $model }` is retired, and runs as { $successor }
retired_model_write_alias = write `{ $alias }`
