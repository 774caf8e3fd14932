missing_hook_script_summary = hook 要运行的脚本不在磁盘上。
missing_hook_script_explanation =
    无法启动的 hook 会被跳过，因此缺少脚本的防护 hook 起不到任何防护作用。
    Python 以及某些系统上的 `sh` 在找不到脚本时会以状态码 2 退出，这会阻止该工具的每一次使用。

    只有命令行工具才能判断文件是否缺失。当 hook 只有一条命令，且路径从该 hook 所属的项目、插件或主目录开始时，
    它才会查找脚本。
missing_hook_script_guards_nothing = 此 hook 起不到防护作用，因为它的脚本 { $script } 不在磁盘上
missing_hook_script_blocks = 此 hook 会阻止它匹配的每一个操作，因为它的脚本 { $script } 不在磁盘上
missing_hook_script_fails = 此 hook 每次触发都会失败，因为它的脚本 { $script } 不在磁盘上
missing_hook_script_add = 添加该脚本，或更正其路径
