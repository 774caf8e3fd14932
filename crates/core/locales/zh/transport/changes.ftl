changes_may_be_reduced = 它来自链接、导出文件或较早的草稿，可能是删减过的副本
changes_prompt_left_out = 分享时略去了它的提示词
changes_secret_masked = 分享时遮盖了其中的机密
changes_not_exact = 未能按你磁盘上的原样导入它
changes_place_taken = 你的磁盘上已有同名文件，需要给它换个名称
