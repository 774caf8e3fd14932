exported_other_purpose = 它既不是工作区，也不是用于 `--agents` 的 JSON，文件名也不像设置文件
