trial_works = The start misses a goal, and the solution meets them all.
trial_no_goals = It can be read, and has no goals.
trial_no_solution = The start misses a goal. There is no solution to test.
trial_untried_goals = { $count ->
    [one] No wrong answer tests goal { $numbers }.
   *[other] No wrong answer tests goals { $numbers }.
}
trial_untried_stumbles = { $count ->
    [one] No wrong answer acts out stumble { $numbers }.
   *[other] No wrong answer acts out stumbles { $numbers }.
}
trial_no_such_goal = The lesson has no goal { $number }.
trial_no_such_stumble = The lesson has no stumble { $number }.
# $found is a sentence on what is so.
trial_goal_met = This wrong answer meets goal { $number }. { $found }
trial_goal_missed = It misses goal { $number }, as it should. { $found }
