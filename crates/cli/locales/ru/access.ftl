access_heading = КТО
access_hook = хук
access_may_decide = может решить
access_caveat = оговорка
access_hook_from = { $hook }, источник: { $at }
access_hook_decides = { CAPITAL($hook) } может разрешить или заблокировать любое обращение.
access_unless = { $level }, но см.
access_only_these = Что выполняется без запроса: { $rules }.
access_unknown_keys = whichagent не знает, что { $count ->
    [1] делает
   *[other] делают
} { $keys }, а это может изменить любой из этих ответов.
