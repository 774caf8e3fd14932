session_form_no_command = 这不是带标志、变量或带引号提示词的 `claude` 命令
session_form_filled = 已根据命令填写表单。
session_form_command = claude 命令行
session_form_fill = 填写表单
session_form_flags_note = `claude` 之后的全部内容，按 bash 的规则加引号。修改上方的字段也会同步到这里。
