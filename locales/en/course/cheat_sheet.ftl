course_cheat_sheet_remember = Remember
course_cheat_sheet_fields = Fields
course_cheat_sheet_scopes = Which definition wins
course_cheat_sheet_tools = Tools
course_cheat_sheet_models = Models
course_cheat_sheet_efforts = Effort levels
course_cheat_sheet_modes = Permission modes
course_cheat_sheet_built_ins = Built-in agents
course_cheat_sheet_print = Print
course_cheat_sheet_title = Subagents in Claude Code { $release }
# Between a scope and the next weaker one.
course_cheat_sheet_beats = {" "}›{" "}
course_cheat_sheet_order = { $scopes }. The winner is taken whole. A plugin's agents are named `plugin:name`, and
    compete with none.
