workspace_nothing_to_delete = 空值表示删除文件，但该文件不存在；空文件请写 `""`
workspace_file_not_text = 此处必须是文件的内容：请写 `|`，并在下方缩进写出内容
