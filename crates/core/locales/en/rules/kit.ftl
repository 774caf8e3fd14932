finding_also_here = also here
finding_file_is_skipped = Claude Code skips this file, because { $cause }
finding_plugin_agent_loses_fields = this plugin agent loses all its fields and gets every tool, because { $cause }
finding_may_be_new = in Claude Code { $release }, { $finding }; in your newer release it may be new
finding_more_names = { $count } more
