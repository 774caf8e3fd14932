bridge_storage_full = 浏览器的存储空间已满
bridge_storage_superseded = 更新版本的 whichagent 已接管浏览器的存储
bridge_storage_denied = 浏览器不允许此页面使用存储
