wire_no_length = 消息缺少可用的 `Content-Length` 头。
wire_not_json = 消息不是有效的 JSON：{ $error }。
wire_no_method = 消息缺少 `method`。
wire_bad_params = 参数与该方法不符：{ $error }。
