export_name_fewer_paths = 请少指定一些路径
export_smaller_without_prompts = `--no-prompts` 可以减小体积
export_unreadable = 导出的内容将无法读回（{ $error }）：{ $advice }
export_make_a_file = 可用 `whichagent export` 导出为文件
export_shorter_without_prompts = `--no-prompts` 可以缩短链接
export_too_large = 这套配置太大（{ $error }）：{ $advice }
export_long_link = 链接有 { $length } 个字符，而聊天工具的上限约为 { $limit } 个：{ $advice }。
export_argument = 第 { $number } 个参数
export_withheld = { $is_secret ->
    [true] 已遮盖：{ $what }（{ $place }）。
   *[false] 已略去：{ $what }（{ $place }）。
}
export_taken_as = { $file } 收录为 { $shared }
export_variables = 已收录 { $count } 个变量：{ $names }。
export_reduced = 代理以外的文件都已精简到只剩预测所需的内容，请勿用它们覆盖你自己的文件。
export_linked_file = 已略去 { $file }：有链接指向仓库之外。`--include-linked` 可将其收录。
export_private_file = 已略去 { $file }：它链接到的文件不是代理，且可能是私密的。
export_all_else = 保留了代理和所有权限规则，略去了凭据、会话记录和其他设置。
