course_id_twice = 前面已有一课的 ID 也是 `{ $id }`
course_too_large = 超出了每门课程 { $limit } MiB 的上限
course_file_missing = 课程中没有附带文件 `{ $file }`
course_empty = 课程至少需要一课
course_bad_path = 此处必须是一课的内容，或其文件在课程文件夹（含子文件夹）中的路径
course_empty_track = 学习路线至少需要一课
