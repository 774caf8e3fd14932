scope_managed = Управляемая
scope_project = Проект
scope_user = Пользователь
scope_added = Добавленная папка
scope_plugin = Плагин
scope_built_in = Встроенные
