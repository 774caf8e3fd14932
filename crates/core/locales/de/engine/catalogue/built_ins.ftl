built_ins_about_general_purpose = Übernimmt jede Aufgabe, mit allen Tools. Ein Aufruf ohne Namen geht an ihn.
built_ins_about_claude = Ein Allrounder mit allen Tools.
built_ins_about_explore = Durchsucht den Code. Ihm fehlen Edit und Write, aber er hat Bash.
built_ins_about_plan = Recherchiert für einen Plan. Ihm fehlen Edit und Write, aber er hat Bash.
built_ins_about_statusline_setup = Richtet die Statuszeile ein.
built_ins_about_claude_code_guide = Beantwortet in einer Terminalsitzung Fragen zu Claude Code.
