//! Walks through JSON and builds nothing, since nearly all of a transcript is text that nobody asks for.

/// The text is cut off, or is no JSON.
pub(crate) struct Broken;

pub(crate) type Parsed<T> = Result<T, Broken>;

/// A string as it is written, without its quotes.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Text<'a>(pub(crate) &'a [u8]);

/// No real name or path is longer, in bytes.
const LONGEST: usize = 1024;

impl Text<'_> {
    /// Its value. `None` if it is empty or malformed, or too long to be a name.
    pub(crate) fn name(self) -> Option<String> {
        let written = str::from_utf8(self.0).ok().filter(|it| (1..=LONGEST).contains(&it.len()))?;
        let value: serde_json::Value = serde_json::from_str(&["\"", written, "\""].concat()).ok()?;
        value.as_str().map(String::from)
    }

    /// Stands for an id that is only ever compared. It is FNV-1a.
    pub(crate) fn digest(self) -> u32 {
        self.0.iter().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.is_empty()
    }
}

/// Each method that reads a value takes one of any type, so a key whose type changes costs only that key.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(json: &'a [u8]) -> Self {
        Self { rest: json }
    }

    /// Hands each key of an object to `read`, which must read or skip its value.
    pub(crate) fn object(&mut self, read: &mut dyn FnMut(&mut Self, &'a [u8]) -> Parsed<()>) -> Parsed<()> {
        if !self.take(b'{') {
            return self.skip();
        }
        while let Some(key) = self.key()? {
            read(self, key)?;
        }
        Ok(())
    }

    /// Has `read` read each item of an array.
    pub(crate) fn array(&mut self, read: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        if !self.take(b'[') {
            return self.skip();
        }
        while !self.take(b']') {
            read(self)?;
            self.take(b',');
        }
        Ok(())
    }

    /// The next key of the object that is open. `None` closes it.
    #[inline]
    pub(crate) fn key(&mut self) -> Parsed<Option<&'a [u8]>> {
        self.take(b',');
        if self.take(b'"') {
            let key = self.rest_of_string()?;
            return if self.take(b':') { Ok(Some(key)) } else { Err(Broken) };
        }
        if self.take(b'}') { Ok(None) } else { Err(Broken) }
    }

    /// The value of one key of an object, if it is a string.
    pub(crate) fn text_at(&mut self, wanted: &[u8]) -> Parsed<Text<'a>> {
        let mut found = Text::default();
        self.object(&mut |json, key| if key == wanted { json.text().map(|it| found = it) } else { json.skip() })?;
        Ok(found)
    }

    /// Empty for what is no string.
    pub(crate) fn text(&mut self) -> Parsed<Text<'a>> {
        if self.take(b'"') { self.rest_of_string().map(Text) } else { self.skip().map(|()| Text::default()) }
    }

    /// 0 for what is no whole number.
    pub(crate) fn count(&mut self) -> Parsed<u32> {
        let digits = self.value()?.iter().take_while(|byte| byte.is_ascii_digit());
        Ok(digits.fold(0, |count: u32, digit| count.saturating_mul(10).saturating_add((digit - b'0').into())))
    }

    pub(crate) fn flag(&mut self) -> Parsed<Option<bool>> {
        Ok(match self.value()? {
            b"true" => Some(true),
            b"false" => Some(false),
            _ => None,
        })
    }

    /// The next value, as it is written.
    pub(crate) fn value(&mut self) -> Parsed<&'a [u8]> {
        let start = self.rest.trim_ascii_start();
        self.skip()?;
        Ok(&start[..start.len() - self.rest.len()])
    }

    #[inline]
    pub(crate) fn skip(&mut self) -> Parsed<()> {
        if self.take(b'"') {
            return self.rest_of_string().map(drop);
        }
        if self.take(b'{') || self.take(b'[') {
            return self.skip_to_closing();
        }
        let length = self.rest.iter().position(|byte| matches!(byte, b',' | b'}' | b']' | ..=b' '));
        self.rest = &self.rest[length.filter(|length| *length > 0).ok_or(Broken)?..];
        Ok(())
    }

    /// Steps over `wanted`, if that is what comes next.
    #[inline]
    pub(crate) fn take(&mut self, wanted: u8) -> bool {
        while let [first, rest @ ..] = self.rest {
            if *first != wanted && *first > b' ' {
                break;
            }
            self.rest = rest;
            if *first == wanted {
                return true;
            }
        }
        false
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.rest.trim_ascii_start().is_empty()
    }

    fn skip_to_closing(&mut self) -> Parsed<()> {
        let mut depth = 1_usize;
        while depth > 0 {
            let (byte, rest) = self.rest.split_first().ok_or(Broken)?;
            self.rest = rest;
            match byte {
                b'"' => drop(self.rest_of_string()?),
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn rest_of_string(&mut self) -> Parsed<&'a [u8]> {
        let mut end = 0;
        loop {
            end += next_quote(&self.rest[end..]).ok_or(Broken)?;
            let text = &self.rest[..end];
            end += 1;
            if text.iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 0 {
                self.rest = &self.rest[end..];
                return Ok(text);
            }
        }
    }
}

/// Most strings are keys and ids, which end before a call of `memchr` has paid off. So their first bytes are searched
/// here, eight at a time.
#[inline]
fn next_quote(bytes: &[u8]) -> Option<usize> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let mut searched = 0;
    for word in bytes.as_chunks::<8>().0.iter().take(6) {
        let zero_at_quotes = u64::from_le_bytes(*word) ^ (EACH_BYTE * u64::from(b'"'));
        let zeros = zero_at_quotes.wrapping_sub(EACH_BYTE) & !zero_at_quotes & (EACH_BYTE << 7);
        if zeros != 0 {
            return Some(searched + zeros.trailing_zeros() as usize / 8);
        }
        searched += 8;
    }
    Some(searched + memchr::memchr(b'"', &bytes[searched..])?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_finds_what_a_full_parser_wrote(noise in r#"[a\\"{}\[\],:é\n]{0,90}"#, name in r#"[a\\"é ]{1,70}"#) {
            let value = json!({ "a": [noise, { "name": noise }, 1.5, null], "b": noise, "name": name, "z": {} });
            for text in [format!("{value}"), format!("{value:#}")] {
                let found = Cursor::new(text.as_bytes()).text_at(b"name").ok().and_then(Text::name);
                prop_assert_eq!(found.as_ref(), Some(&name));
                for cut in 0..text.len() {
                    prop_assert!(Cursor::new(&text.as_bytes()[..cut]).text_at(b"name").is_err());
                }
            }
        }
    }
}
