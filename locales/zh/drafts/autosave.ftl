autosave_earlier_version = { $title }（较早版本）
autosave_kept_as = 被替换的内容保留在工作区列表中，名为“{ $name }”。
autosave_workspace_stays = 之前的工作区仍保留在工作区列表中。
autosave_followed = 已同步另一个标签页的编辑。
