export_name_fewer_paths = name fewer paths
export_smaller_without_prompts = `--no-prompts` makes it smaller
export_unreadable = the export could not be read back, because { $error }: { $advice }
export_make_a_file = `whichagent export` makes a file
export_shorter_without_prompts = `--no-prompts` makes it shorter
export_too_large = this set-up is too large, since { $error }: { $advice }
export_long_link = The link has { $length } characters, and chat tools stop near { $limit }: { $advice }.
export_argument = argument { $number }
export_withheld = { $is_secret ->
    [true] Masked { $what } in { $place }.
   *[false] Left out { $what } in { $place }.
}
# A file on the disk, and its path in the export.
export_taken_as = { $file } as { $shared }
export_variables = Took { $count ->
    [one] { $count } variable
   *[other] { $count } variables
}: { $names }.
export_reduced = Reduced every file that is not an agent to what the prediction needs, so do not copy those over your
    own.
export_linked_file = Left out { $file }: a link leads out of the repository. `--include-linked` takes it.
export_private_file = Left out { $file }: it is a link to a file that is no agent, and may be private.
export_all_else = Kept the agents and every permission rule. Left out credentials, transcripts and other settings.
