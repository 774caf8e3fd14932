narrowing_title = 写入这行 `tools`
