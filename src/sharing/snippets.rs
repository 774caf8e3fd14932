//! A link as text for other documents. Whatever a title or an address holds, it stays text there.

/// What an embed needs: to run, to load from a host that sends no CORS header, to submit the Session form, and to open
/// the playground in a tab that can save.
const SANDBOX: &str = "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox";

pub(super) fn markdown(title: &str, url: &str) -> String {
    let mut text = String::new();
    for character in t!(link_form_title, title).chars() {
        if character.is_ascii_punctuation() && !",-.".contains(character) {
            text.push('\\');
        }
        text.push(if character.is_control() { ' ' } else { character });
    }
    format!("[{text}]({})", url.replace('(', "%28").replace(')', "%29"))
}

pub(super) fn iframe(title: &str, url: &str) -> String {
    format!(
        r#"<iframe title="{}" width="100%" height="520" style="border:0" loading="lazy" sandbox="{SANDBOX}" allow="clipboard-write *" src="{}"></iframe>"#,
        attribute(&t!(link_form_title, title)),
        attribute(url)
    )
}

fn attribute(text: &str) -> String {
    let escapes = [("&", "&amp;"), ("\"", "&quot;"), ("<", "&lt;"), (">", "&gt;"), ("\n", " "), ("\r", " ")];
    escapes.into_iter().fold(text.into(), |text, (from, to)| text.replace(from, to))
}

#[cfg(test)]
mod tests {
    use super::{iframe, markdown};

    #[test]
    fn a_title_stays_text_in_markdown() {
        assert_eq!(
            markdown("a](x)\n\n<b>`*", "file:///a%20(1).html#w1=x"),
            r"[a\]\(x\)  \<b\>\`\* in whichagent](file:///a%20%281%29.html#w1=x)"
        );
    }

    #[test]
    fn a_title_stays_text_in_html() {
        let html = iframe("\"><b>&", "https://example.com/?embed&readonly#w1=x");
        assert!(html.starts_with(r#"<iframe title="&quot;&gt;&lt;b&gt;&amp; in whichagent" "#), "{html}");
        assert!(html.ends_with(r#"src="https://example.com/?embed&amp;readonly#w1=x"></iframe>"#), "{html}");
    }
}
