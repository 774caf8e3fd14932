lesson_solved_at_start = 初始状态已达成所有目标
lesson_bad_id = ID 只能由字母、数字、`-` 和 `_` 组成
lesson_bad_language = 此处必须是语言标签，如 `en` 或 `pt-BR`
lesson_no_right_choice = 第 { $number } 题没有正确的选项。{ $found }
lesson_solution_misses = 参考答案未达成目标 { $number }。{ $found }
