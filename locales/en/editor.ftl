editor_label = Text of { $name }
editor_placeholder = Paste an agent here, or start with ---
# Names the list of suggestions.
editor_completions = Completions
# Stands before an invisible character's name or number.
editor_control_character = Control character
# A screen reader says this.
editor_selection_deleted = Selection deleted
editor_note = ⓘ note
# The button that covers a likely secret.
editor_show_secret = •••••••• Show
# $kind is a kind of secret, with its article.
editor_show_secret_about = Show what looks like { $kind }
editor_problem_with_help = { $message }

    { $help }
