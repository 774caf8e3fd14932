//! Moments and days, in UTC, as transcripts have them.

use std::fmt;

use whichagent_words::{Message, Words};

const DAY: u32 = 86_400;
/// From 1 March of the year 0, after which a leap day is always the last of its year, to 1 January 1970.
const DAYS_TO_EPOCH: u32 = 719_468;

/// Seconds since 1970. It is written as `2026-03-01T09:30:00Z`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub u32);

/// Days since 1970. It is written as `2026-03-01`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Time {
    /// Reads `2026-03-01` or `2026-03-01T09:30:00Z`. An offset such as `+02:00` may stand for the `Z`.
    pub fn parse(text: &str) -> Option<Self> {
        let time = Self::of_millis(millis(text.as_bytes())?);
        // Only a day that exists, unlike 30 February, is written as it was read.
        let date = text.get(..10)?;
        (Self::of_millis(millis(date.as_bytes())?).day().to_string() == date).then_some(time)
    }

    pub(crate) fn of_millis(millis: u64) -> Self {
        Self(u32::try_from(millis / 1000).unwrap_or(u32::MAX))
    }

    /// The day that it is in.
    pub fn day(self) -> Day {
        Day(self.0 / DAY)
    }
}

/// A timestamp as milliseconds since 1970.
pub(crate) fn millis(text: &[u8]) -> Option<u64> {
    let [y0, y1, y2, y3, b'-', m0, m1, b'-', d0, d1, clock @ ..] = text else { return None };
    let day = days(number(&[*y0, *y1, *y2, *y3])?, number(&[*m0, *m1])?, number(&[*d0, *d1])?)?;
    (u64::from(day) * u64::from(DAY) * 1000).checked_add_signed(time_of_day(clock)?)
}

fn time_of_day(text: &[u8]) -> Option<i64> {
    let [b'T', h0, h1, b':', m0, m1, b':', s0, s1, rest @ ..] = text else { return text.is_empty().then_some(0) };
    let (fraction, zone) = rest.split_at(rest.iter().take_while(|byte| matches!(byte, b'.' | b'0'..=b'9')).count());
    let digit = |place: usize| fraction.get(place).copied().unwrap_or(b'0');
    let minutes = |hours: [u8; 2], minutes: [u8; 2]| Some(i64::from(number(&hours)? * 60 + number(&minutes)?));
    let offset = match *zone {
        [b'Z'] => 0,
        [b'+', h0, h1, b':', m0, m1] => minutes([h0, h1], [m0, m1])?,
        [b'-', h0, h1, b':', m0, m1] => -minutes([h0, h1], [m0, m1])?,
        _ => return None,
    };
    let in_minute = number(&[*s0, *s1, digit(1), digit(2), digit(3)])?;
    Some((minutes([*h0, *h1], [*m0, *m1])? - offset) * 60_000 + i64::from(in_minute))
}

fn number(digits: &[u8]) -> Option<u32> {
    digits.iter().try_fold(0, |number, digit| Some(number * 10 + char::from(*digit).to_digit(10)?))
}

fn days(year: u32, month: u32, day: u32) -> Option<u32> {
    if year < 1970 || !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return None;
    }
    let (year, from_march) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    Some(first_of_march(year) + (153 * from_march + 2) / 5 + day - 1 - DAYS_TO_EPOCH)
}

fn first_of_march(year: u32) -> u32 {
    year * 365 + year / 4 - year / 100 + year / 400
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let days = self.0 + DAYS_TO_EPOCH;
        let year = (0..=days / 365).rfind(|year| first_of_march(*year) <= days).unwrap_or_default();
        let in_year = days - first_of_march(year);
        let from_march = (5 * in_year + 2) / 153;
        let (year, month) = if from_march < 10 { (year, from_march + 3) } else { (year + 1, from_march - 9) };
        write!(f, "{year}-{month:02}-{:02}", in_year - (153 * from_march + 2) / 5 + 1)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}T{:02}:{:02}:{:02}Z", self.day(), self.0 % DAY / 3600, self.0 % 3600 / 60, self.0 % 60)
    }
}

impl Words for Day {
    fn words(&self) -> Message {
        self.to_string().words()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_is_read_as_it_is_written() {
        for time in (0..49_000).map(|day| Time(day * DAY + 3723)) {
            assert_eq!(Time::parse(&time.to_string()), Some(time));
        }
        assert_eq!(Time::parse("2024-02-29T01:00:00.5+01:00"), Some(Time(1_709_164_800)));
        assert_eq!(millis(b"1970-01-01T00:00:01.25Z"), Some(1250));
        for wrong in ["2025-02-29", "2025-13-01", "1969-12-31", "2025-01-01T", "2025-01-01T10:00:00", "yesterday"] {
            assert_eq!(Time::parse(wrong), None, "{wrong}");
        }
    }
}
