actors_main_conversation = { FORM() ->
    [genitive] основного диалога
   *[other] основной диалог
}
actors_main_conversation_as = { FORM() ->
    [genitive] основного диалога
   *[other] основной диалог
} (в роли `{ $agent }`)
actors_agents = { FORM() ->
    [genitive] { $count ->
        [one] { $count } агента
        [few] { $count } агентов
       *[other] { $count } агентов
    }
   *[other] { $count ->
        [one] { $count } агент
        [few] { $count } агента
       *[other] { $count } агентов
    }
}
actors_built_in = { FORM() ->
    [genitive] { $count ->
        [one] { $count } встроенного агента
        [few] { $count } встроенных агентов
       *[other] { $count } встроенных агентов
    }
   *[other] { $count ->
        [one] { $count } встроенный агент
        [few] { $count } встроенных агента
       *[other] { $count } встроенных агентов
    }
}
actors_more = ещё { $count }
