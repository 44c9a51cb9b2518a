//! A weather service on loopback, which answers in Open-Meteo's format and refuses what that would refuse.

use std::{
    collections::HashMap,
    io::Write,
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    time::Instant,
};

use chrono::{TimeDelta, Timelike, Utc};

use super::{Value, json, model::read_request};

/// One day's weather. Its low is at five in the morning.
#[derive(Clone, Copy)]
pub struct Day {
    pub low: f64,
    pub high: f64,
    pub cloud: f64,
    pub wind: f64,
    pub rain: f64,
    pub evaporation: f64,
}

impl Day {
    pub const MILD: Self = Self { low: 12.0, high: 20.0, cloud: 100.0, wind: 10.0, rain: 2.0, evaporation: 2.0 };

    pub fn with_low(low: f64) -> Self {
        Self { low, ..Self::MILD }
    }

    fn daily(self, variable: &str) -> Option<f64> {
        match variable {
            "temperature_2m_min" => Some(self.low),
            "temperature_2m_max" => Some(self.high),
            "precipitation_sum" => Some(self.rain),
            "et0_fao_evapotranspiration" => Some(self.evaporation),
            "weather_code" => Some(if self.rain > 0.0 { 61.0 } else { 0.0 }),
            _ => None,
        }
    }

    fn hourly(self, variable: &str, hour: u32) -> Option<f64> {
        match variable {
            "temperature_2m" => Some(if hour == 5 { self.low } else { self.high }),
            "cloud_cover" => Some(self.cloud),
            "wind_speed_10m" => Some(self.wind),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub enum Answer {
    Forecast,
    Nulls,
    Raw(u16, &'static str),
    Never,
}

pub struct Script {
    pub usual: Day,
    /// By how many days from today.
    pub days: HashMap<i64, Day>,
    pub answer: Answer,
    /// The time and the query of each request so far.
    pub requests: Vec<(Instant, HashMap<String, String>)>,
    unanswered: Vec<TcpStream>,
}

pub struct Forecasts {
    pub url: String,
    script: Arc<Mutex<Script>>,
}

impl Forecasts {
    /// It is about noon at every spot, as it is in the tests' gardens.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let script = Arc::new(Mutex::new(Script {
            usual: Day::MILD,
            days: HashMap::new(),
            answer: Answer::Forecast,
            requests: Vec::new(),
            unanswered: Vec::new(),
        }));
        let (shared, offset) = (script.clone(), TimeDelta::hours(12 - i64::from(Utc::now().hour())));
        std::thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                if let Some((head, _)) = read_request(&socket) {
                    shared.lock().unwrap().serve(&head, socket, offset);
                }
            }
        });
        Self { url, script }
    }

    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap()
    }

    pub fn set(&self, days_from_today: i64, day: Day) {
        self.script().days.insert(days_from_today, day);
    }

    pub fn fetches(&self) -> usize {
        self.script().requests.len()
    }
}

impl Script {
    fn serve(&mut self, head: &str, socket: TcpStream, offset: TimeDelta) {
        let url = url::Url::parse(&format!("http://here{}", head.split(' ').nth(1).unwrap())).unwrap();
        let query: HashMap<_, _> = url.query_pairs().into_owned().collect();
        let reply = if url.path() == "/v1/forecast" { self.reply(&query, offset) } else { None };
        self.requests.push((Instant::now(), query));
        match (&self.answer, reply) {
            (Answer::Never, _) => self.unanswered.push(socket),
            (Answer::Raw(status, body), _) => respond(socket, *status, body),
            (_, Some(reply)) => respond(socket, 200, &reply.to_string()),
            (_, None) => respond(socket, 400, r#"{"error":true,"reason":"Cannot initialize from an invalid value"}"#),
        }
    }

    /// `None` for a bad request, or for one that would count as more than one call.
    fn reply(&self, query: &HashMap<String, String>, offset: TimeDelta) -> Option<Value> {
        let number = |name: &str| query.get(name)?.parse::<f64>().ok();
        let (past, ahead) = (number("past_days")? as i64, number("forecast_days")? as i64);
        let (daily, hourly) = (query.get("daily")?.split(','), query.get("hourly")?.split(','));
        if past + ahead > 14 || daily.clone().count() + hourly.clone().count() > 10 || query.get("timezone")? != "auto"
        {
            return None;
        }
        let mut reply = json!({
            "latitude": number("latitude")?, "longitude": number("longitude")?, "elevation": 15.0,
            "utc_offset_seconds": offset.num_seconds(), "daily": {}, "hourly": {},
        });
        let mut push = |part: &str, variable: &str, value: Value| {
            let is_null = matches!(self.answer, Answer::Nulls) && variable != "time";
            let column = reply[part].as_object_mut().unwrap().entry(variable).or_insert(json!([]));
            column.as_array_mut().unwrap().push(if is_null { Value::Null } else { value });
        };
        for days in -past..ahead {
            let date = (Utc::now() + offset + TimeDelta::days(days)).date_naive();
            let day = self.days.get(&days).unwrap_or(&self.usual);
            push("daily", "time", json!(date));
            for variable in daily.clone() {
                push("daily", variable, json!(day.daily(variable)?));
            }
            for hour in 0..24 {
                push("hourly", "time", json!(format!("{date}T{hour:02}:00")));
                for variable in hourly.clone() {
                    push("hourly", variable, json!(day.hourly(variable, hour)?));
                }
            }
        }
        Some(reply)
    }
}

pub(super) fn respond(mut socket: TcpStream, status: u16, body: &str) {
    let length = body.len();
    let response = format!("HTTP/1.1 {status} Status\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}");
    socket.write_all(response.as_bytes()).ok();
}
