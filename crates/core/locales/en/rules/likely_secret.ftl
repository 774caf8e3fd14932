likely_secret_summary = A file that is meant to be shared seems to hold a secret.
likely_secret_explanation =
    Agent files and a project's `settings.json` are usually committed, and a prompt is sent to the model. Keep the
    secret in an environment variable, and refer to it as `${"{"}NAME{"}"}`. If the file was ever shared, replace the
    secret.

# $kind is a kind of secret, with its article.
likely_secret_found = this looks like { $kind }, and anyone who gets the file can read it
likely_secret_help = keep it in an environment variable, and write `${"{"}NAME{"}"}` here
# Marks another place that looks like a secret.
likely_secret_other_label = so does this
