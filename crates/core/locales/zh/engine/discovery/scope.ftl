scope_managed = 托管
scope_project = 项目
scope_user = 用户
scope_added = 附加文件夹
scope_plugin = 插件
scope_built_in = 内置
