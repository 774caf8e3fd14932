draft_unreadable = 无法打开此工作区
draft_newer_format = 它是由更新版本的 whichagent 保存的
draft_untitled = 未命名
draft_summary_more = { $names } 及另外 { $more } 个
