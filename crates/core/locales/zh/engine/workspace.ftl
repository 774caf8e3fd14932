workspace_malformed = 这不是工作区：{ $cause }
workspace_newer_version = 此工作区的格式版本为 { $version }，需要更新的 whichagent
workspace_bad_path = 不允许使用路径 `{ $path }`：路径必须是相对路径，且各段不能为空、`.` 或 `..`
workspace_file_too_large = `{ $file }` 超出了单个文件 { $limit } MiB 的上限
workspace_too_many_files = 超出了每个工作区 { $limit } 个文件的上限
workspace_cwd_too_long = 工作目录的路径超出了 { $limit } 字节的上限
workspace_too_large = 超出了每个工作区 { $limit } MiB 的上限
