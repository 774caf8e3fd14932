language_switch = 语言
language_not_fetched = 无法加载该语言。
