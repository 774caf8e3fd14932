here_faulty_team_file = { $line }：{ $error }
here_team_file_unreadable = 无法读取 whichagent.toml
here_no_working_folder = 无法确定工作目录
here_no_managed_folder = 托管文件夹 `{ $folder }` 不存在
here_link_unreadable = 无法读取该链接
here_link_not_alone = 链接是一套完整的配置，请单独提供
