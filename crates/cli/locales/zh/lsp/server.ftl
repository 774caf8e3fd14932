server_not_started = 第一个请求必须是 `initialize`。
server_started = 服务器已经初始化过了。
server_shut_down = 服务器已关闭。
server_unknown_method = 服务器没有 `{ $method }` 方法。
server_needs_whole_text = 变更必须包含文档的全文，且不能带 `range`。
server_failed = whichagent 无法继续：{ $error }。
server_panicked = whichagent 发生了内部错误，具体位置见其标准错误输出。
server_cannot_read = whichagent 无法检查 `{ $folder }`：{ $error }。
