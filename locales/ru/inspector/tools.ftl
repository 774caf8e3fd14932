tools_without = без
tools_none = Нет инструментов.
tools_granted = { $count ->
    [one] { $count } инструмент
    [few] { $count } инструмента
   *[other] { $count } инструментов
}
tools_inherited = по наследству от сеанса
tools_fewer_in_background = Он работает в фоне. На переднем плане у него было бы на { $count ->
    [one] { $count } инструмент
    [few] { $count } инструмента
   *[other] { $count } инструментов
} больше:
tools_more_in_foreground = Он работает на переднем плане, поэтому у него на { $count ->
    [one] { $count } инструмент
    [few] { $count } инструмента
   *[other] { $count } инструментов
} больше, чем в фоне:
