setup_missing = there is no file or folder `{ $path }`
setup_nothing_to_check = there are no agent files, settings or plugins in `{ $path }`
setup_bad_export = cannot read `{ $path }`: { $cause }
