expectation_two_subjects = укажите либо `agent`, либо `call`
expectation_empty = здесь ничего не ожидается
expectation_would_not_start = Claude Code не запустится.
expectation_of_session = Сеанс { $clauses }.
expectation_of_agent = `{ $agent }` { $clauses }.
expectation_between_clauses = ,{" "}
expectation_nothing_more = больше ничего не имеет
expectation_no_such_agent = Агент с именем `{ $name }` для Claude недоступен.
expectation_refused = Вызов отклоняется, так как { $refusal }.
expectation_holds_for_all = Это верно для { $count ->
    [1] единственного подходящего агента
   *[other] всех агентов ({ $count })
}.
expectation_fits_no_agent = `{ $pattern }` не подходит ни к одному из агентов, определённых здесь и доступных Claude.
expectation_fails_for_more = { $found } Это нарушено и для { $others }.
expectation_holds_for_own = Это верно для { $count ->
    [1] единственного подходящего агента
   *[other] всех агентов ({ $count }), не считая встроенных
}.
