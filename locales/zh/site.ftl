site_refused = 服务器返回了 { $status }
site_offline = 离线文件无法读取其他文件
site_cross_origin = 它位于其他站点
site_unreachable = 无法获取
