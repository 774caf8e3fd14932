## Each completes "because …".

manifest_not_json = the manifest is not strict JSON: { $error }
manifest_bad_name = the manifest needs a `name`, without spaces, `:`, `/` or `@`
manifest_version_not_text = the manifest's `version` is not a string
manifest_bad_path = the manifest's `{ $key }` may list only paths that start with `./`
manifest_bad_agent_file = the manifest's `agents` may list only Markdown files, such as `./agents/reviewer.md`
manifest_conflicts_with_marketplace = its marketplace entry has `"strict": false` and lists `{ $key }`, while the plugin
    has a manifest too
