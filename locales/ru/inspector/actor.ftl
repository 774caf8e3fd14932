actor_main = Основной диалог
actor_main_as = Основной диалог в роли { $agent }
actor_every_tool = все инструменты
actor_hook = хук
