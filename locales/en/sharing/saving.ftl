# This and the next two complete "… was not saved, because …".
saving_changed_on_disk = `{ $file }` has changed on your disk. Open the folder again to choose between the two versions
saving_unwritable = the browser could not write it: { $cause }
saving_unreadable = the browser could not read it: { $cause }
# Why a file could not be read.
saving_outside = it is outside { $folder }
