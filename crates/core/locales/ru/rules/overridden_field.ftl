overridden_field_summary = Флаг, переменная или настройка сеанса переопределяет поле агента.
overridden_field_explanation =
    `CLAUDE_CODE_SUBAGENT_MODEL_FORCE` и настройка `availableModels` переопределяют `model`. `CLAUDE_CODE_EFFORT_LEVEL`
    переопределяет `effort`; кроме того, `effort` не действует на старых моделях и при `--agent`. Когда автоматическая
    память отключена, не действует `memory`.
overridden_field_replaced = `{ $field }` не используется, и агент работает с { $value }: { $reason }
overridden_field_unused = `{ $field }` не используется: { $reason }
overridden_field_winner = вместо него действует это
