paste_agents_gone = `--agents` 不再定义 { $names }。
paste_no_free_settings = 项目中两个设置文件都已存在，请粘贴到其中之一
paste_kept = 为避免丢失代理，保留了原有的 { $kept }。
paste_variables_removed = 已移除 { $names }，因为此命令未设置。
