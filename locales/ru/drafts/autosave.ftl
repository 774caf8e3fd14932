autosave_earlier_version = { $title } (прежняя версия)
autosave_kept_as = Заменённое сохранено в списке рабочих пространств как «{ $name }».
autosave_workspace_stays = Прежнее рабочее пространство остаётся в списке.
autosave_followed = Приняты правки из другой вкладки.
