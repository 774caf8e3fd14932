rule_matches_nothing_summary = 权限规则的写法导致它什么也匹配不到，或匹配的内容与看上去的不同。
rule_matches_nothing_explanation =
    以一个斜杠开头的路径从项目算起（在你的个人设置中则从 `~/.claude` 算起），绝对路径需要两个斜杠。
    路径不能用 `..` 跳出所在文件夹，也不支持 `$HOME` 和花括号。盘符写作 `//c/`，反斜杠只在 Windows 上才是路径分隔符。
    `:*` 只有位于命令末尾才是通配符，此时其他的 `*` 都会变成普通字符。WebFetch 接受 `domain:` 加主机名。
    allow 规则的工具名称中不能有 `*`，除非它跟在 `mcp__server__` 之后。
rule_matches_nothing_misleads = { $is_certain ->
    [true] { $rule } 匹配的内容与看上去的不同：{ $slip }
   *[false] { $rule } 匹配的内容可能与看上去的不同：{ $slip }
}
rule_matches_nothing_wildcard_in_name = allow 规则必须写明工具，或至少写明其 MCP 服务器
rule_matches_nothing_content_parameter = 规则不能指名存放命令、路径或地址的那个参数
rule_matches_nothing_inner_colon_star = `:*` 只有位于末尾才是通配符
rule_matches_nothing_star_before_colon_star = 在以 `:*` 结尾的规则中，其他的 `*` 都是普通字符
rule_matches_nothing_drive = 官方手册中盘符只有一种写法，即 `//c/`
rule_matches_nothing_backslash = 反斜杠只在 Windows 上才是路径分隔符
rule_matches_nothing_no_domain = WebFetch 规则应写 `domain:` 加主机名
rule_matches_nothing_one_slash =
    以一个斜杠开头的路径从项目算起（在你的个人设置中则从 `~/.claude` 算起），而不是从根目录算起
rule_matches_nothing_home_variable = 变量不会被展开
rule_matches_nothing_climbs = 规则中的路径不能用 `..` 跳出所在文件夹
rule_matches_nothing_braces = 规则中的花括号不表示多选一
rule_matches_nothing_write_anew = 重写该规则
rule_matches_nothing_start_path = 路径以 `//` 开头表示根目录，以 `~/` 开头表示主目录
rule_matches_nothing_one_each = 为每一项各写一条规则
rule_matches_nothing_brackets = 规则需要在工具名称后写半角的 `(`，并以 `)` 结尾
rule_matches_nothing_colon_after_name = 规则只能是单独的工具名称或名称加括号，名称后不能跟冒号
