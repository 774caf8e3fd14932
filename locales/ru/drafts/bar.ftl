desk_conflict =
    Это рабочее пространство изменено в другой вкладке, поэтому ваши правки идут в копию. Сохранены обе версии.
desk_deleted_elsewhere =
    Это рабочее пространство удалено в другой вкладке. Если не сохранить и не изменить его, оно исчезнет вместе с этой
    вкладкой.
desk_workspaces_prefix = Рабочие пространства:
desk_status_deleted = Удалено
desk_status_not_saved = Не сохранено
desk_status_saved = Сохранено
desk_status_example = Пример
desk_status_link = Из ссылки
desk_status_new = Новое
desk_workspaces = Пространства
desk_download = Скачать
desk_keep = Сохранить
desk_way_out = На площадку
desk_others_untouched = Остальные ваши рабочие пространства не затронуты.
