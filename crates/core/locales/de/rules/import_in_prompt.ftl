import_in_prompt_summary = Der Prompt eines Agenten enthält ein `@path`, das dort nichts importiert.
import_in_prompt_explanation =
    `@path` holt eine Datei in `CLAUDE.md`, aber der Prompt eines Agenten wird unverändert gesendet. Der Agent erhält
    den Pfad und nicht den Text. Er sieht die Datei nur, wenn er ein Tool zum Lesen hat und sich dafür entscheidet.
    Schreiben Sie den Text in den Prompt oder in einen Skill, den das Feld `skills` vorab lädt.
import_in_prompt_not_imported = { $import } wird nicht in den Prompt eines Agenten importiert, { $can_read ->
    [true] daher sieht der Agent die Datei nur, wenn er sie von sich aus liest
   *[false] und dieser Agent hat kein Tool, um die Datei selbst zu lesen
}
import_in_prompt_help = schreiben Sie den Text in den Prompt oder in einen Skill aus `skills`, oder { $can_read ->
    [true] weisen Sie den Agenten an, die Datei zu lesen
   *[false] geben Sie dem Agenten Read und weisen Sie ihn an, die Datei zu lesen
}
