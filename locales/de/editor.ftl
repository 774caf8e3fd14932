editor_label = Text von { $name }
editor_placeholder = Fügen Sie hier einen Agenten ein oder beginnen Sie mit ---
editor_completions = Vorschläge
editor_control_character = Steuerzeichen
editor_selection_deleted = Auswahl gelöscht
editor_note = ⓘ Notiz
editor_show_secret = •••••••• Zeigen
editor_show_secret_about = Zeigen, was aussieht wie { $kind }
editor_problem_with_help =
    { $message }

    { $help }
