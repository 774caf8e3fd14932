rule_file_too_large = 某个文件超出了 whichagent 的上限，因此未检查。
rule_unreadable_file = 某个文件或文件夹无法读取，因此未检查。
rule_bad_example = 会触发的写法
rule_good_example = 不会触发的写法
rule_did_you_mean = 不存在规则 `{ $id }`；是不是想写 `{ $near }`？
rule_unknown = 不存在规则 `{ $id }`；`whichagent rule` 可列出所有规则
rule_example_with = 其中 { $key }：{ $value }
