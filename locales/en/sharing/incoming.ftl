incoming_result_changed = The result is no longer what was shared.
incoming_cut_off = Cut-off link
incoming_garbled = Garbled link
incoming_too_large = Link too large
incoming_newer = Link from a newer whichagent
incoming_no_workspace = Not a workspace link
incoming_needs_update = Reload the page, or open it in a newer copy of the playground.
incoming_ask_for_less = Ask the sender for a link with fewer or smaller files.
incoming_needs_mending = Whatever made the link needs mending.
incoming_ask_again = Ask the sender for the whole link, a version without prompts, or an exported file.
# Stands before the caption of a link.
incoming_caption = The link's author says
incoming_hide_caption = Hide the caption
