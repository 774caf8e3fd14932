import_in_prompt_summary = 代理的提示词中有 `@path`，但它在这里不会导入任何内容。
import_in_prompt_explanation =
    `@path` 能把文件导入 `CLAUDE.md`，但代理的提示词是按原样发送的。代理得到的是路径而不是内容；
    只有它拥有读取工具并且决定去读，才能看到该文件。请把内容直接写进提示词，或放进由 `skills` 字段预加载的技能。
import_in_prompt_not_imported = { $import } 不会导入代理的提示词，{ $can_read ->
    [true] 因此代理只有主动去读才能看到该文件
   *[false] 而且此代理没有可自行读取该文件的工具
}
import_in_prompt_help = 把内容写进提示词或 `skills` 列出的技能，或者{ $can_read ->
    [true] 要求代理读取该文件
   *[false] 授予代理 Read 并要求它读取该文件
}
