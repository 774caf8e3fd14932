## Each completes "because …".

plugins_not_given = its plugin is neither installed nor given with `--plugin-dir`
plugins_not_enabled = `enabledPlugins` does not turn on `{ $id }`
plugins_replaced = the plugin of the same name in `{ $root }` replaces its plugin
plugins_broken = its plugin is lost: { $reason }
