//! The climate under a cover. `docs/reference/climate.md` has the figures.

use super::{
    Climate, Months,
    frost::FrostDays,
    year::{Daily, Stretch, YearDay},
};

/// How much warmer a cover makes it, in °C.
#[derive(Clone, Copy, Default)]
struct Gain {
    night: f32,
    day: f32,
}

const GREENHOUSE: Gain = Gain { night: 2.5, day: 5.0 };
const TUNNEL: Gain = Gain { night: 1.5, day: 5.0 };
const COLD_FRAME: Gain = Gain { night: 2.0, day: 3.0 };
const FLEECE: Gain = Gain { night: 1.5, day: 1.5 };
/// The sun does the warming, so days that are shorter than this gain less.
const FULL_GAIN_HOURS: f32 = 13.0;
/// From this high up, vents and doors are open, and it is only a little warmer than outside.
const VENTED_FROM_C: f32 = 28.0;
const VENTED_GAIN_C: f32 = 1.0;
/// A heated house is at least this much warmer by day than its heater keeps it at night.
const HEATED_DAILY_RANGE_C: f32 = 4.0;
/// If the coldest night still freezes, frost is likely for at least this long on each side of it.
const SHORTEST_HALF_WINTER_DAYS: usize = 7;

/// All the covers over one bed. The default is the open air.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Shelter {
    pub has_greenhouse: bool,
    pub has_tunnel: bool,
    pub has_cold_frame: bool,
    /// The days on which fleece is on.
    pub fleece: Option<Stretch>,
    pub heated_to_c: Option<i16>,
}

impl Shelter {
    /// Both together. Covers of different kinds add up, as fleece does in a tunnel.
    pub fn with(self, other: Self) -> Self {
        Self {
            has_greenhouse: self.has_greenhouse || other.has_greenhouse,
            has_tunnel: self.has_tunnel || other.has_tunnel,
            has_cold_frame: self.has_cold_frame || other.has_cold_frame,
            fleece: self.fleece.or(other.fleece),
            heated_to_c: self.heated_to_c.max(other.heated_to_c),
        }
    }

    /// Whether it keeps off wind and rain, so that seedlings need no hardening off.
    pub fn has_roof(self) -> bool {
        self.has_greenhouse || self.has_tunnel || self.has_cold_frame
    }

    /// How cold one night gets under it.
    pub fn low_inside(self, outside_c: f64, day: YearDay) -> f64 {
        (outside_c + f64::from(self.gain_on(day).night)).max(self.heated_to_c.map_or(f64::MIN, f64::from))
    }

    /// How warm one sunny day gets under it, with its vents open if need be.
    pub fn high_inside(self, outside_c: f64, day: YearDay) -> f64 {
        f64::from(self.warmed(outside_c as f32, self.gain_on(day).day))
    }

    fn warmed(self, outside: f32, gain: f32) -> f32 {
        let vented = (outside + gain).min(VENTED_FROM_C.max(outside + VENTED_GAIN_C));
        vented.max(self.heated_to_c.map_or(f32::MIN, f32::from) + HEATED_DAILY_RANGE_C)
    }

    fn gain_on(self, day: YearDay) -> Gain {
        let mut total = Gain::default();
        for (is_there, gain) in [
            (self.has_greenhouse, GREENHOUSE),
            (self.has_tunnel && !self.has_greenhouse, TUNNEL),
            (self.has_cold_frame, COLD_FRAME),
            (self.fleece.is_some_and(|days| days.contains(day)), FLEECE),
        ] {
            if is_there {
                total.night += gain.night;
                total.day += gain.day;
            }
        }
        total
    }
}

impl Climate {
    pub fn under(&self, shelter: Shelter) -> Self {
        let heated_to = shelter.heated_to_c.map_or(f32::MIN, f32::from);
        let lows = Daily::from_fn(|day| (self.lows[day] + shelter.gain_on(day).night).max(heated_to));
        let highs = Daily::from_fn(|day| {
            let outside = 2.0 * self.means[day] - self.lows[day];
            let gain = shelter.gain_on(day).day * (self.daylight_hours[day] / FULL_GAIN_HOURS).min(1.0);
            shelter.warmed(outside, gain)
        });
        let means = Daily::from_fn(|day| lows[day].midpoint(highs[day]));
        let coldest_night = (self.coldest_night + shelter.gain_on(self.coldest_day).night).max(heated_to);
        let frost = if coldest_night > 0.0 { None } else { self.frost.map(|frost| self.frost_under(frost, &lows)) };
        Self {
            means_total: means.running_total(),
            months: Months { lows: lows.monthly_means(), highs: highs.monthly_means() },
            daylight_hours: self.daylight_hours.clone(),
            stations: self.stations.clone(),
            lows,
            means,
            frost,
            coldest_night,
            ..*self
        }
    }

    /// Under a cover, frosts last only while its nights are as cold as those outside are on the frost days.
    fn frost_under(&self, outside: FrostDays, lows: &Daily) -> FrostDays {
        let winter = outside.winter();
        let days_to_coldest = outside.first.days_until(self.lows.lowest_day()).min(winter.days);
        let most_days_later = days_to_coldest.saturating_sub(SHORTEST_HALF_WINTER_DAYS);
        let most_days_sooner = (winter.days - days_to_coldest).saturating_sub(SHORTEST_HALF_WINTER_DAYS);
        let is_safe = |day: YearDay, frost_day: YearDay| lows[day] > self.lows[frost_day];
        let later = (0..most_days_later).take_while(|days| is_safe(outside.first + *days, outside.first)).count();
        let sooner = (0..most_days_sooner).take_while(|days| is_safe(outside.last - *days, outside.last)).count();
        FrostDays { last: outside.last - sooner, first: outside.first + later }
    }
}
