//! A garden itself: its size and settings, what is valid in them, and the roles of its members.

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    climate::settings::{MonthTemperatures, check_temperatures},
    history::{
        kinds::EntityKind,
        new_ids::{NewIds, UnknownId},
        record::{Names, Record},
    },
    ids::{GardenId, PhotoId, UserId},
    invalid::Invalid,
    limits,
    places::{Position, towns},
    planner::wishes::WishList,
    season::calendar::{LEAP_YEAR, day_of_year},
    units::Units,
    weather::forecast::Spot,
};

text_enum! {
    /// What a member may do. Each role includes those before it.
    Role { Viewer = "viewer", Editor = "editor", Owner = "owner" }
}

/// Its origin is the north-west corner; `+x` is east and `-y` is north.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Garden {
    pub id: GardenId,
    pub name: String,
    pub width_cm: f64,
    pub height_cm: f64,
    pub units: Units,
    /// An IANA name. It decides which day "today" is.
    pub time_zone: String,
    #[schema(required)]
    pub latitude: Option<f64>,
    #[schema(required)]
    pub longitude: Option<f64>,
    /// In metres. With `null`, its climate is that at the altitude of the nearest town.
    #[schema(required)]
    pub altitude_m: Option<f64>,
    /// The usual last frost of spring, as `MM-DD`. It overrides the estimate for the place.
    #[schema(required)]
    pub last_frost: Option<String>,
    /// The usual first frost of autumn, as `MM-DD`.
    #[schema(required)]
    pub first_frost: Option<String>,
    /// Twelve months from January on, which override the estimate for the place.
    #[schema(required)]
    pub temperatures: Option<Vec<MonthTemperatures>>,
    #[schema(required)]
    pub backdrop: Option<Backdrop>,
    /// What its last season was planned from.
    #[schema(required)]
    pub wish_list: Option<WishList>,
    /// Whether its forecast is fetched, which sends its position, rounded to two decimals, to the weather service. Only an
    /// owner can change this.
    #[serde(default)]
    #[schema(required)]
    pub weather: bool,
}

/// A photo or site plan under the plan, to trace over. It is placed like an object: by its centre.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Backdrop {
    pub photo_id: PhotoId,
    pub x_cm: f64,
    pub y_cm: f64,
    pub width_cm: f64,
    pub height_cm: f64,
    pub rotation_deg: f64,
    /// From 0 to 1.
    pub opacity: f64,
}

/// A garden, and the caller's role in it.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct GardenView {
    #[serde(flatten)]
    pub garden: Garden,
    pub role: Role,
}

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub user_id: UserId,
    #[schema(required)]
    pub email: Option<String>,
    pub display_name: String,
    pub role: Role,
}

#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewGarden {
    pub name: String,
    pub width_cm: f64,
    pub height_cm: f64,
    pub units: Option<Units>,
    /// `UTC` by default.
    pub time_zone: Option<String>,
    pub latitude: Option<f64>,
    pub longitude: Option<f64>,
    /// In metres. By default that of the nearest town, if one is within 50 km.
    pub altitude_m: Option<f64>,
    pub last_frost: Option<String>,
    pub first_frost: Option<String>,
    pub temperatures: Option<Vec<MonthTemperatures>>,
    /// `false` by default.
    pub weather: Option<bool>,
}

patch!(GardenPatch for Garden {
    name: String,
    width_cm: f64,
    height_cm: f64,
    units: Units,
    time_zone: String,
    latitude: Option<f64>,
    longitude: Option<f64>,
    altitude_m: Option<f64>,
    last_frost: Option<String>,
    first_frost: Option<String>,
    temperatures: Option<Vec<MonthTemperatures>>,
    backdrop: Option<Backdrop>,
    wish_list: Option<WishList>,
    weather: bool,
});

impl Garden {
    pub fn new(new: NewGarden) -> Result<Self, Invalid> {
        let mut garden = Self {
            id: GardenId::default(),
            name: new.name,
            width_cm: new.width_cm,
            height_cm: new.height_cm,
            units: new.units.unwrap_or_default(),
            time_zone: new.time_zone.unwrap_or_else(|| "UTC".to_owned()),
            latitude: new.latitude,
            longitude: new.longitude,
            altitude_m: new.altitude_m,
            last_frost: new.last_frost,
            first_frost: new.first_frost,
            temperatures: new.temperatures,
            backdrop: None,
            wish_list: None,
            weather: new.weather.unwrap_or(false),
        }
        .checked()?;
        garden.check_frosts_differ()?;
        if garden.altitude_m.is_none() {
            garden.altitude_m = garden.usual_altitude_m();
        }
        Ok(garden)
    }

    /// A garden that moves takes the altitude of its new nearest town, unless the patch gives one.
    pub fn patched(&self, patch: GardenPatch) -> Result<Self, Invalid> {
        let gives_altitude = patch.altitude_m.is_some();
        let mut next = self.clone();
        patch.assign(&mut next);
        let mut next = next.checked()?;
        if !gives_altitude && next.position() != self.position() && !next.is_close_to(self) {
            next.altitude_m = next.usual_altitude_m();
        }
        if next.last_frost != self.last_frost || next.first_frost != self.first_frost {
            next.check_frosts_differ()?;
        }
        Ok(next)
    }

    pub fn position(&self) -> Option<Position> {
        Some(Position { latitude: self.latitude?, longitude: self.longitude? })
    }

    /// Where its forecast is for, if it is to have one.
    pub fn weather_spot(&self) -> Option<Spot> {
        if self.weather { self.position().map(Spot::round) } else { None }
    }

    fn usual_altitude_m(&self) -> Option<f64> {
        towns::usual_altitude_m(self.position()?)
    }

    /// Correcting a garden's coordinates a little must not lose an altitude that its gardener has entered.
    fn is_close_to(&self, other: &Self) -> bool {
        const CLOSE_KM: f64 = 2.0;
        match (self.position(), other.position()) {
            (Some(position), Some(other_position)) => position.km_to(other_position) <= CLOSE_KM,
            _ => false,
        }
    }

    /// Only newly entered dates are held to this. Earlier versions let the two be equal, and such a garden must still
    /// open and take other edits.
    fn check_frosts_differ(&self) -> Result<(), Invalid> {
        if self.last_frost.is_some() && self.last_frost == self.first_frost {
            return Err(Invalid::field("firstFrost", "must not be the same day as the last frost of spring"));
        }
        Ok(())
    }

    /// Whether it is south of the equator. With no latitude, this is guessed from its time zone.
    pub fn is_southern(&self) -> bool {
        match self.latitude {
            Some(latitude) => latitude < 0.0,
            None => super::hemisphere::is_southern_zone(&self.time_zone),
        }
    }

    pub fn zone(&self) -> Tz {
        self.time_zone.parse().unwrap_or(Tz::UTC)
    }

    /// The day that it is in the garden's time zone.
    pub fn today(&self, now: DateTime<Utc>) -> NaiveDate {
        now.with_timezone(&self.zone()).date_naive()
    }
}

impl Record for Garden {
    const KIND: EntityKind = EntityKind::Garden;
    const NAMES: Names = Names { singular: "garden", with_article: "a garden", plural: "gardens" };

    fn key(&self) -> i64 {
        self.id.0
    }

    fn garden_id(&self) -> GardenId {
        self.id
    }

    fn set_ids(&mut self, _key: i64, garden_id: GardenId) {
        self.id = garden_id;
    }

    fn checked(self) -> Result<Self, Invalid> {
        let mut invalid = Invalid::default();
        invalid.name("name", &self.name);
        invalid.side("widthCm", self.width_cm);
        invalid.side("heightCm", self.height_cm);
        invalid.check("timeZone", self.time_zone.parse::<Tz>().is_ok(), "must be a time zone such as Europe/London");
        invalid.range("latitude", self.latitude.unwrap_or(0.0), -90.0..=90.0);
        invalid.range("longitude", self.longitude.unwrap_or(0.0), -180.0..=180.0);
        invalid.range("altitudeM", self.altitude_m.unwrap_or(0.0), limits::ALTITUDES_M);
        if let Some(months) = &self.temperatures {
            check_temperatures(months, &mut invalid);
        }
        for (field, frost) in [("lastFrost", &self.last_frost), ("firstFrost", &self.first_frost)] {
            let readable = frost.as_deref().is_none_or(|frost| day_of_year(frost, LEAP_YEAR).is_some());
            invalid.check(field, readable, "must be a month and day such as 04-15");
        }
        if let Some(backdrop) = &self.backdrop {
            invalid.coordinate("backdrop.xCm", backdrop.x_cm);
            invalid.coordinate("backdrop.yCm", backdrop.y_cm);
            invalid.side("backdrop.widthCm", backdrop.width_cm);
            invalid.side("backdrop.heightCm", backdrop.height_cm);
            invalid.range("backdrop.rotationDeg", backdrop.rotation_deg, -360.0..=360.0);
            invalid.range("backdrop.opacity", backdrop.opacity, 0.0..=1.0);
        }
        invalid.into_result()?;
        if let Some(wish_list) = &self.wish_list {
            wish_list.validate().map_err(|invalid| invalid.inside("wishList"))?;
        }
        Ok(self)
    }

    fn photo_ids(&self) -> Vec<PhotoId> {
        self.backdrop.iter().map(|backdrop| backdrop.photo_id).collect()
    }

    fn relink(&mut self, new_ids: &NewIds) -> Result<(), UnknownId> {
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.photo_id = new_ids.photo(backdrop.photo_id)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::fixtures::{day, garden};

    #[test]
    fn today_is_in_the_gardens_time_zone() {
        let now = "2027-03-02T07:30:00Z".parse().unwrap();
        let mut garden = garden();
        garden.time_zone = "America/Los_Angeles".into();
        assert_eq!(garden.today(now), day("2027-03-01"));
        garden.time_zone = "Pacific/Auckland".into();
        assert_eq!(garden.today(now), day("2027-03-02"));
    }
}
