releases_before = 在 { $release } 之前，{ $difference }。
releases_crlf_not_repaired = 修补对以 CRLF 结尾的行无效
releases_launched_without_tools = 这样的代理会启动，只是没有工具
releases_closed_values_quoted = 修补还会给后面带注释的 `[…]` 列表或已带引号的值再加上引号
releases_crlf_skipped = 需要修补的文件如果以 CRLF 换行，就会被跳过
releases_foreground = 除非调用另有要求，代理都在前台运行
releases_bom_skipped = 以 UTF-8 字节顺序标记开头的文件也会被跳过
releases_all_hooks_lost = 任何事件下只要有一个 hook 格式有误，所在文件的全部 hook 都会失效；若是设置文件，则整个文件失效
