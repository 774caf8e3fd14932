retired_model_summary = Идентификатор модели снят с поддержки, и вместо неё работает другая модель.
retired_model_explanation =
    Вместо `claude-opus-4-0` и `claude-opus-4-1` Claude Code запускает текущую Opus. Напишите `opus`, чтобы это было
    видно, или закрепите идентификатор, который ещё обслуживается.
retired_model_runs_as = модель `{ $model }` снята с поддержки, и вместо неё работает { $successor }
retired_model_write_alias = напишите `{ $alias }`
