list_name_heading = 名称
list_scope_heading = 作用域
list_status_heading = 状态
list_model_heading = 模型
