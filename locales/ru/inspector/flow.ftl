flow_possible = Что бывает у сеанса такого вида
flow_of_session = Инструменты сеанса
flow_in_background = У агента в фоне
flow_in_foreground = У агента на переднем плане
flow_where = Где он работает
flow_background = Фон
flow_foreground = Передний план
flow_refused = Из указанного в `tools` ничего не осталось, поэтому запуск отклоняется.
