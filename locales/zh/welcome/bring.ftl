bring_title = 导入你的代理
bring_paste = 粘贴代理文件或 claude 命令
bring_check = 检查
bring_folder = 选择文件夹…
bring_files = 选择文件…
bring_where =
    你的代理位于仓库的 `.claude/agents` 和 `~/.claude/agents` 中。你也可以把文件、文件夹或 zip 拖到此页面的任意位置。
    所有内容都不会离开你的浏览器。
