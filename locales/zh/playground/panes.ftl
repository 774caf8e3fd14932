playground_files = 文件
playground_editor = 编辑器
playground_result = 结果
playground_overview = 概览
playground_pane = 窗格
playground_no_files = 还没有文件。
playground_new_agent = 编写新代理
playground_copy_refused = 浏览器不允许复制。请选中文本后手动复制。
