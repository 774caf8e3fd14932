## A folder of the person's disk, as a noun phrase.

folder_opened = your `{ $name }` folder
folder_loose = the folder that your files came from
folder_project = the root of your repository
folder_home = your home folder
folder_managed = the folder of your managed settings
folder_other = a folder of your own for `{ $name }`
