draft_unreadable = Это рабочее пространство не открывается
draft_newer_format = его сохранила более новая версия whichagent
draft_untitled = Без названия
draft_summary_more = { $names } и ещё { $more }
