editor_label = { $name } 的内容
editor_placeholder = 在此粘贴代理，或从 --- 开始输入
editor_completions = 补全建议
editor_control_character = 控制字符
editor_selection_deleted = 已删除所选内容
editor_note = ⓘ 说明
editor_show_secret = •••••••• 显示
editor_show_secret_about = 显示疑似机密的内容（{ $kind }）
editor_problem_with_help =
    { $message }

    { $help }
