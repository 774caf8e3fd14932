## The name of a scope, as a heading.

scope_managed = Managed
scope_project = Project
scope_user = User
scope_added = Added folder
scope_plugin = Plugin
scope_built_in = Built-in
