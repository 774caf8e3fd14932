draft_secret_held = 此草稿保存在你的浏览器中，其中疑似含有机密，位置：{ $place }。
draft_secret_places = { $first }，另有 { $count } 处
draft_secret_session = 会话的标志或变量
draft_secret_choose = 选择位置
draft_secret_remove_file = 移除该文件
draft_secret_open_file = 打开该文件
draft_secret_open_session = 打开会话
