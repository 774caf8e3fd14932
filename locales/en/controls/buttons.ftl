controls_close_dialog = Close
controls_toast_details = Details
controls_toast_undo = Undo
controls_toast_dismiss = Dismiss
controls_show_whole_diff = Show the rest of this change
controls_hide_secrets = Hide secrets
controls_show_secrets = Show secrets
