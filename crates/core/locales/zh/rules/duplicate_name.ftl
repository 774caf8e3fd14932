duplicate_name_summary = 同一代理文件夹中的两个文件定义了相同的名称，哪个胜出都有可能。
duplicate_name_explanation =
    Claude Code 根据 `name` 字段识别代理，与文件名和子文件夹无关。同一代理文件夹中两个文件的 `name` 相同时，
    它没有说明会用哪一个。在我们的实测中，总是路径排序靠后的那个胜出，但请不要依赖这一点。
duplicate_name_tied = { $file } 中的名称也是 { $name }，哪个文件胜出并无规定
duplicate_name_help = 为它们设置不同的 `name`，或删除其中一个
duplicate_name_other_label = 另一个
