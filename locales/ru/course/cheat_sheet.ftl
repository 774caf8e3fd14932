course_cheat_sheet_remember = Запомните
course_cheat_sheet_fields = Поля
course_cheat_sheet_scopes = Какое определение побеждает
course_cheat_sheet_tools = Инструменты
course_cheat_sheet_models = Модели
course_cheat_sheet_efforts = Уровни усилий
course_cheat_sheet_modes = Режимы разрешений
course_cheat_sheet_built_ins = Встроенные агенты
course_cheat_sheet_print = Печать
course_cheat_sheet_title = Субагенты в Claude Code { $release }
course_cheat_sheet_beats = {" "}›{" "}
course_cheat_sheet_order =
    { $scopes }. Победитель берётся целиком. Агенты плагинов называются `plugin:name` и ни с кем не конкурируют.
