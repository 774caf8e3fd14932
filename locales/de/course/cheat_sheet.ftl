course_cheat_sheet_remember = Zum Merken
course_cheat_sheet_fields = Felder
course_cheat_sheet_scopes = Welche Definition gewinnt
course_cheat_sheet_tools = Tools
course_cheat_sheet_models = Modelle
course_cheat_sheet_efforts = Aufwandsstufen
course_cheat_sheet_modes = Berechtigungsmodi
course_cheat_sheet_built_ins = Integrierte Agenten
course_cheat_sheet_print = Drucken
course_cheat_sheet_title = Subagenten in Claude Code { $release }
course_cheat_sheet_beats = {" "}›{" "}
course_cheat_sheet_order =
    { $scopes }. Der Gewinner gilt als Ganzes. Plugin-Agenten heißen `plugin:name` und konkurrieren mit keinem.
