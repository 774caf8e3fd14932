metadata_field_summary = Claude Code игнорирует ваши собственные ключи, например `version`, `author` или `level`.
metadata_field_explanation =
    Вреда от них нет, и их могут читать другие программы. Ни Claude Code, ни агент их не видят, поэтому всё, что агент
    должен знать, нужно писать в промпте. Чтобы этот совет не появлялся для ключей вашей команды, перечислите их в
    `own-fields` в `whichagent.toml`.
metadata_field_ignored = Claude Code игнорирует { $keys }
