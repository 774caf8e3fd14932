link_too_long = 某些浏览器无法打开超过 { $mebibytes } MiB 的链接
link_refused = 该链接将无法打开：{ $cause }
link_cut_off = 此链接被截断了：末尾缺失，长链接在聊天工具中常会这样
link_garbled = 此链接已损坏：部分字符被改动或丢失
link_too_large = 此链接过大：{ $cause }
link_newer_format = 此链接的格式版本为 { $version }，需要更新的 whichagent
link_invalid = 此链接完整无缺，但是，{ $cause }
