edits_shared = 此项目之外的文件，其他项目也会读取
