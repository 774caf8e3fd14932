session_form_new_variable = 新变量
session_form_variable_placeholder = NAME=value
session_form_add_variable = 添加变量
session_form_new_server = 新服务器
session_form_add_server = 添加服务器
session_form_blank_variable = 空
session_form_blank_server = 工具未知，或填写：get_issue, …
session_form_remove = 移除 { $name }
