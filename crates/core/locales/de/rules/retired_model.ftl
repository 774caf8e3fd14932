retired_model_summary = Eine Modell-ID ist ausgemustert, und an ihrer Stelle läuft ein anderes Modell.
retired_model_explanation =
    Claude Code führt `claude-opus-4-0` und `claude-opus-4-1` als das aktuelle Opus aus. Schreiben Sie `opus`, um das zu
    sagen, oder legen Sie eine ID fest, die noch angeboten wird.
retired_model_runs_as = `{ $model }` ist ausgemustert und läuft als { $successor }
retired_model_write_alias = schreiben Sie `{ $alias }`
