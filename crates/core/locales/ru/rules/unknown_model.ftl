unknown_model_summary = Имя модели — не псевдоним и не идентификатор модели.
unknown_model_explanation =
    Claude Code не проверяет имя. Если это не псевдоним, оно отправляется в API как есть, и агент завершается с ошибкой,
    если только это имя не знает ваш шлюз. Это относится и к `default`. Напишите `haiku`, `sonnet`, `opus`, `fable`,
    `inherit` или полный идентификатор модели, например `claude-sonnet-5-6`. Если в `ANTHROPIC_BASE_URL` указан шлюз,
    сообщается только об опечатках в псевдонимах.
unknown_model_sent_as_is = модель { $name } нам не известна, и её имя отправляется в API как есть
unknown_model_write_alias =
    напишите псевдоним (например, `haiku`, `sonnet` или `opus`), `inherit` или полный идентификатор модели
unknown_model_write_alias_for_session =
    напишите псевдоним (например, `haiku`, `sonnet` или `opus`) или полный идентификатор модели
