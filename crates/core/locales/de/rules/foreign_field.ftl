foreign_field_summary =
    Ein Schlüssel gehört zu einem Skill, einer Einstellungsdatei oder einem anderen Assistenten und wird ignoriert.
foreign_field_explanation =
    Auch Skills, Regeldateien und die Agenten anderer Assistenten haben Frontmatter, aber mit anderen Schlüsseln. In
    einem Subagenten bewirken diese nichts. Das wiegt am schwersten bei Schlüsseln, die den Agenten einschränken
    sollten, etwa `readonly` oder `permissions`.
foreign_field_ignored = { $key } wird ignoriert: { CAPITAL($reason) }
foreign_field_of_skills = es ist ein Feld von Skills und Befehlen
foreign_field_of_other_assistants = es ist ein Feld anderer Assistenten
foreign_field_of_rule_files = es ist ein Feld von Regeldateien
foreign_field_of_settings = es gehört in Einstellungsdateien
foreign_field_not_the_prompt = der Prompt gehört nicht dorthin
foreign_field_only_experimental = es wird nur unter `experimental` gelesen
foreign_field_read_only_help = führen Sie in `tools` nur lesende Tools auf
foreign_field_permissions_help = verwenden Sie `tools` und `disallowedTools` oder eine Einstellungsdatei
foreign_field_arguments_help = ein Agent nimmt keine Argumente an; sein Aufrufer schreibt die Aufgabe
foreign_field_hiding_help = um einen Agenten zu verbergen, verweigern Sie `Agent(name)` in einer Einstellungsdatei
foreign_field_context_help = ein Subagent hat immer einen eigenen Kontext
foreign_field_paths_help = sagen Sie in `description`, für welche Dateien er gedacht ist
foreign_field_sampling_help = ein Subagent kann nur `model` und `effort` setzen
foreign_field_prompt_help = schreiben Sie den Prompt unter das schließende `---`
foreign_field_cache_help = schreiben Sie `experimental: {"{"} cacheTtl: 1h {"}"}`
foreign_field_flag_prompt_help = in `--agents` heißt der Schlüssel `prompt`
