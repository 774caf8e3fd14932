names_cannot_rename = 无法重命名该代理：{ $why }。
