//! A link as a picture that a phone can scan.

use crate::bridge;
use crate::ui::*;

/// Past this many characters, the squares are too small to scan from a screen.
pub(crate) const QR_CODE_LIMIT: usize = 800;

/// As wide as its parent. `None` if `url` is too long to scan.
pub(crate) fn qr_code(url: &str, label: &'static str) -> Option<Html> {
    let [view_box, path] = <[String; 2]>::try_from((url.len() <= QR_CODE_LIMIT).then(|| bridge::qr_code(url))?).ok()?;
    Some(html! { <svg class="qr-code" role="img" aria-label={label} viewBox={view_box}><path d={path} /></svg> })
}
