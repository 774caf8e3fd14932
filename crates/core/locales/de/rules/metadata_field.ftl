metadata_field_summary = Claude Code ignoriert eigene Schlüssel wie `version`, `author` oder `level`.
metadata_field_explanation =
    Sie schaden nicht, und andere Programme lesen sie vielleicht. Weder Claude Code noch der Agent sieht sie. Was der
    Agent wissen soll, gehört daher in seinen Prompt. Um diesen Hinweis für die Schlüssel Ihres Teams abzustellen,
    führen Sie sie unter `own-fields` in `whichagent.toml` auf.
metadata_field_ignored = Claude Code ignoriert { $keys }
