files_rename_path = Path
files_rename_folders = `project/` is the repository, `home/` your home folder, and `managed/` the managed-settings
    folder.
