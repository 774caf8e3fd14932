link_form_label = Form of the link
link_form_url = URL
link_form_markdown = Markdown
link_form_embed = Embed
link_form_qr_code = QR code
link_form_copy = Copy
link_form_copied = Copied
link_form_copy_refused = The browser did not allow copying. Select the text and copy it by hand.
link_form_theme = Theme
link_form_theme_own = The reader's own
link_form_theme_light = Light
link_form_theme_dark = Dark
link_form_read_only = Read-only
link_form_picture = The link as a QR code
link_form_too_long_to_scan = This link is too long to scan: a QR code holds { $limit } characters at most. Leave out the
    prompts, or delete the files that it does not need.
# A link's text in Markdown, and an embed's title.
link_form_title = { $title } in whichagent
