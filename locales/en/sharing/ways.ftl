ways_save = Save to folder
ways_patch = Download patch
ways_zip = Download zip
ways_claude_folder = the folder `~/.claude`
ways_save_advice = Choose { $folder }, and these changes are written there. A file that has changed on your disk is left
    alone.
ways_file = Download { $name }
ways_file_advice = Save it as `{ $file }` in { $folder }.
ways_patch_advice = In { $folder }, run `git apply ~/Downloads/{ $stem }.patch`.
ways_zip_advice = Unpack it in { $folder }, over the files there.
ways_no_patch = A patch needs the old text of each file, and the browser has not kept a text from which you deleted a
    secret. To get a patch, open the folder again.
ways_no_zip = A zip cannot delete or move a file, so there is none while such a change is ticked.
