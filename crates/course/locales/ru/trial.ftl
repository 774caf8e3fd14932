trial_works = В исходном состоянии достигнуты не все цели, а в решении — все.
trial_no_goals = Урок читается, и целей в нём нет.
trial_no_solution = В исходном состоянии достигнуты не все цели. Решения для проверки нет.
trial_untried_goals = Ни один неверный ответ не проверяет { $count ->
    [1] цель
   *[other] цели
} { $numbers }.
trial_untried_stumbles = Ни один неверный ответ не воспроизводит { $count ->
    [1] трудность
   *[other] трудности
} { $numbers }.
trial_no_such_goal = В уроке нет цели { $number }.
trial_no_such_stumble = В уроке нет трудности { $number }.
trial_goal_met = Этот неверный ответ достигает цели { $number }. { $found }
trial_goal_missed = Он не достигает цели { $number }, как и должно быть. { $found }
