workspaces_title = Рабочие пространства
workspaces_name = Название этого пространства
workspaces_reset = Сбросить
workspaces_reset_about = Вернуться к первому примеру. Это рабочее пространство останется в списке.
workspaces_exports_hold_secrets =
    Эти файлы экспорта — резервные копии со всеми секретами. Чтобы передать рабочее пространство другим, нажмите
    «Поделиться».
workspaces_saved = Сохранено в этом браузере
workspaces_new = Создать
workspaces_import = Импорт…
workspaces_not_imported = Ничего не импортировано: { $cause }.
workspaces_offline = Для аудитории без сети { $link }.
workspaces_offline_link = скачайте площадку одним файлом
