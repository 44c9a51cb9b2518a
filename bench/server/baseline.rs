//! How planners are usually built: a row for each plant, and handlers with no sign-in, checks, history or log.
//! It has Pansy's libraries, SQLite settings and durability, on either database.

use std::{net::TcpListener, sync::Mutex};

use actix_web::{
    App, HttpResponse, HttpServer, delete, get, patch, post,
    web::{self, Data, Json, Path},
};
use chrono::NaiveDate;
use diesel::{connection::SimpleConnection, prelude::*};
use serde::{Deserialize, Serialize};

use crate::support::{Database, Engine, Value, items, text};

const SCHEMA: &str = "
    CREATE TABLE beds (id {id} PRIMARY KEY, x_cm DOUBLE PRECISION NOT NULL);
    CREATE TABLE plants (id {id} PRIMARY KEY, garden_id BIGINT NOT NULL, object_id BIGINT NOT NULL REFERENCES beds,
        plant_id BIGINT NOT NULL, x_cm DOUBLE PRECISION NOT NULL, y_cm DOUBLE PRECISION NOT NULL, planted_on DATE NOT NULL, removed_on DATE);
    CREATE INDEX plants_by_garden ON plants (garden_id);
    CREATE INDEX plants_by_object ON plants (object_id);";

table!(beds { id -> BigInt, x_cm -> Double, });
table!(plants {
    id -> BigInt, garden_id -> BigInt, object_id -> BigInt, plant_id -> BigInt, x_cm -> Double, y_cm -> Double,
    planted_on -> Date, removed_on -> Nullable<Date>,
});

#[derive(Queryable, Insertable, Serialize)]
#[diesel(table_name = plants, treat_none_as_default_value = false)]
#[serde(rename_all = "camelCase")]
struct Plant {
    #[diesel(skip_insertion)]
    id: i64,
    garden_id: i64,
    object_id: i64,
    plant_id: i64,
    x_cm: f64,
    y_cm: f64,
    planted_on: NaiveDate,
    removed_on: Option<NaiveDate>,
}

const PRAGMAS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536";

/// The one connection is never tested before it is used.
enum Db {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// Expands one query for both databases.
macro_rules! each {
    ($db:expr, |$connection:ident| $body:expr) => {
        match $db {
            Db::Sqlite($connection) => $body,
            Db::Postgres($connection) => $body,
        }
    };
}

async fn answer<T: Serialize + Send + 'static>(
    db: Data<Mutex<Db>>,
    query: impl FnOnce(&mut Db) -> QueryResult<T> + Send + 'static,
) -> HttpResponse {
    HttpResponse::Ok().json(web::block(move || query(&mut db.lock().unwrap())).await.unwrap().unwrap())
}

#[get("/gardens/{id}/full")]
async fn load(db: Data<Mutex<Db>>, id: Path<i64>) -> HttpResponse {
    answer(db, move |db| each!(db, |c| plants::table.filter(plants::garden_id.eq(*id)).load::<Plant>(c))).await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Move {
    x_cm: f64,
}

#[patch("/objects/{id}")]
async fn shift(db: Data<Mutex<Db>>, id: Path<i64>, to: Json<Move>) -> HttpResponse {
    let update = diesel::update(beds::table.find(*id)).set(beds::x_cm.eq(to.x_cm));
    answer(db, move |db| each!(db, |c| update.execute(c))).await
}

/// One statement, and it answers with the count alone.
#[post("/objects/{id}/fill")]
async fn fill(db: Data<Mutex<Db>>, id: Path<i64>) -> HttpResponse {
    let (object_id, planted_on) = (*id, chrono::Utc::now().date_naive());
    let plant = move |number: u32| {
        let [x_cm, y_cm] = [number % 16, number / 16].map(|place| f64::from(place) * 7.5);
        Plant { id: 0, garden_id: 1, object_id, plant_id: 1, x_cm, y_cm, planted_on, removed_on: None }
    };
    answer(db, move |db| insert(db, Vec::from_iter((0..1_000).map(plant)))).await
}

fn insert(db: &mut Db, rows: Vec<Plant>) -> QueryResult<usize> {
    each!(db, |c| diesel::insert_into(plants::table).values(rows).execute(c))
}

/// Not timed. It keeps the table the same size.
#[delete("/objects/{id}/fill")]
async fn empty(db: Data<Mutex<Db>>, id: Path<i64>) -> HttpResponse {
    let delete = diesel::delete(plants::table.filter(plants::object_id.eq(*id)));
    answer(db, move |db| each!(db, |c| delete.execute(c))).await
}

/// Serves the same plan as Pansy's, at the same paths, until the benchmark ends. Gives its URL.
pub fn serve(database: &Database, plan: &Value) -> String {
    let mut db = if database.engine == Engine::Sqlite {
        let mut connection = SqliteConnection::establish(&database.location).unwrap();
        connection.batch_execute(&format!("{PRAGMAS}; {}", SCHEMA.replace("{id}", "INTEGER"))).unwrap();
        Db::Sqlite(connection)
    } else {
        let mut connection = PgConnection::establish(&database.location).unwrap();
        connection.batch_execute(&SCHEMA.replace("{id}", "BIGSERIAL")).unwrap();
        Db::Postgres(connection)
    };
    copy(&mut db, plan).unwrap();
    let db = Data::new(Mutex::new(db));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let app =
        move || App::new().app_data(db.clone()).service(web::scope("/api/v1").service((load, shift, fill, empty)));
    let run = async || HttpServer::new(app).disable_signals().listen(listener)?.run().await;
    std::thread::spawn(|| actix_web::rt::System::new().block_on(run()));
    url
}

fn copy(db: &mut Db, plan: &Value) -> QueryResult<()> {
    let (id, cm) = (|value: &Value| value.as_i64().unwrap(), |value: &Value| value.as_f64().unwrap());
    each!(db, |c| c.batch_execute("BEGIN"))?;
    for object in items(&plan["objects"]) {
        let bed = (beds::id.eq(id(&object["id"])), beds::x_cm.eq(cm(&object["xCm"])));
        each!(db, |c| diesel::insert_into(beds::table).values(bed).execute(c))?;
    }
    for planting in items(&plan["plantings"]) {
        // Rounded as Pansy's are, or the sums would print with 17 digits.
        let place = |anchor: &str, offset: &Value| ((cm(&planting[anchor]) + cm(offset)) * 100.0).round() / 100.0;
        let plant = |point: &Value| Plant {
            id: 0,
            garden_id: id(&planting["gardenId"]),
            object_id: id(&planting["objectId"]),
            plant_id: id(&planting["plantId"]),
            x_cm: place("xCm", &point[0]),
            y_cm: place("yCm", &point[1]),
            planted_on: text(&planting["plantedOn"]).parse().unwrap(),
            removed_on: None,
        };
        insert(db, Vec::from_iter(items(&planting["points"]).iter().map(plant)))?;
    }
    each!(db, |c| c.batch_execute("COMMIT"))
}
