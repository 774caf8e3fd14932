files_new_agent = 在“{ $scope }”中新建代理
files_title = 文件
files_filter = 筛选文件
files_filter_placeholder = 名称、“错误”或“警告”
files_menu_paste = 粘贴代理或命令…
files_menu_open_files = 打开文件或 zip…
files_menu_open_folder = 打开文件夹…
files_first_agent = 编写我的第一个代理…
files_start_empty = 从空白开始
files_add = 添加
files_overview = 概览
files_session = 会话
files_session_kind = { $is_terminal ->
    [true] 终端，{ $mode } 模式
   *[false] claude -p，{ $mode } 模式
}
files_menu_open_folder_detail = 仓库、`.claude` 文件夹、插件或合集
files_first_agent_detail = 回答几个问题，即可生成文件
files_none_match = 没有匹配的文件。
files_tree = 按作用域排列的文件
files_filter_error = 错误
files_filter_errors = 错误
files_filter_warning = 警告
files_filter_warnings = 警告
files_filter_hint = 提示
files_filter_hints = 提示
