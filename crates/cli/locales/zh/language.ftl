language_flag = 输出所用的语言：`en`、`de`、`ru` 或 `zh`；默认取 `WHICHAGENT_LANG`，未设置则为英语。JSON 始终为英语
language_unknown = 请写 { $tags }
