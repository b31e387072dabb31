//! Days, as the daily track counts them: in UTC, so that everyone has the same one at once.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

const MILLISECONDS: u64 = 24 * 60 * 60 * 1000;
/// The Julian day numbers of 1970-01-01 and 9999-12-31.
const FIRST: i32 = 2_440_588;
const LAST: i32 = 5_373_484;

/// A day from 1970 to 9999. It is written as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// The day of a time in milliseconds since 1970.
    pub fn at(date: u64) -> Day {
        Day::numbered(i64::from(FIRST) + (date / MILLISECONDS) as i64)
    }

    /// The milliseconds from `date` to the next midnight.
    pub fn left_at(date: u64) -> u64 {
        MILLISECONDS - date % MILLISECONDS
    }

    fn numbered(julian: i64) -> Day {
        let julian = julian.clamp(FIRST.into(), LAST.into()) as i32;
        Day(Date::from_julian_day(julian).expect("it is in range"))
    }

    /// So many days later, or earlier if negative, as far as there are days.
    pub fn plus(self, days: i32) -> Day {
        Day::numbered(i64::from(self.0.to_julian_day()) + i64::from(days))
    }

    pub fn year(self) -> u32 {
        self.0.year().unsigned_abs()
    }

    /// From 1 for January.
    pub fn month(self) -> u32 {
        u8::from(self.0.month()).into()
    }

    /// From 1.
    pub fn of_month(self) -> u32 {
        self.0.day().into()
    }

    /// From 0 for Monday.
    pub fn of_week(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    pub fn first_of_month(self) -> Day {
        self.plus(1 - i32::from(self.0.day()))
    }

    /// Every day of this one's month.
    pub fn whole_month(self) -> impl DoubleEndedIterator<Item = Day> {
        let (first, days) = (self.first_of_month(), self.0.month().length(self.0.year()));
        (0..days).map(move |day| first.plus(day.into()))
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Day, String> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?);
            date.ok().filter(|date| date.to_julian_day() >= FIRST).map(Day)
        };
        read().ok_or_else(|| "use a real date from 1970 on, written as 2026-12-31".to_owned())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year(), self.month(), self.of_month())
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Day, String> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> String {
        day.to_string()
    }
}
