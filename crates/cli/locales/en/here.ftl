here_faulty_team_file = { $line }: { $error }
here_team_file_unreadable = cannot read whichagent.toml
here_no_working_folder = cannot tell the working folder
here_no_managed_folder = the managed folder `{ $folder }` does not exist
here_link_unreadable = cannot read the link
here_link_not_alone = a link is a whole set-up, so give it alone
