origin_often_said = В статьях об этом часто пишут неверно
origin_session = Сеанс
origin_line = строка { $line }
origin_from = источник: { $origin }
origin_by_default = по умолчанию
origin_not = Не
