use std::process::Command;

use super::Scene;
use crate::support::*;

#[test]
fn a_test_says_whether_it_was_sent_and_why_not() {
    let scene = Scene::new(Engine::Sqlite);
    let owner = &scene.garden.user;
    let test = |channel: &str| owner.send("POST", "/me/test-message", json!({ "channel": channel }));
    assert_eq!(test("email").ok(), json!({ "sent": true, "problem": null }));
    assert_eq!(scene.inbox.next().header("subject"), "A test from Pansy");
    scene.inbox.answer_with("refuse");
    let refused = test("email").ok();
    assert_eq!(refused["sent"], false);
    assert_says(&refused["problem"], "Try again later");

    assert_eq!(owner.get("/me/ntfy"), json!({ "serverUrl": format!("{}/", scene.ntfy.url), "topic": null }));
    test("ntfy").ok();
    let first = owner.get("/me/ntfy")["topic"].clone();
    let second = owner.post("/me/ntfy", json!({}))["topic"].clone();
    for _ in 0..7 {
        test("ntfy").ok();
    }
    test("ntfy").problem(429, "too_many_messages");
    assert_eq!([first, second].map(|topic| scene.ntfy.messages(text(&topic)).len()), [1, 7]);
    owner.by_token(false).send("GET", "/me/ntfy", None).problem(403, "sign_in_required");
}

fn doctor(settings: &[(&str, &str)]) -> String {
    outcome(spawn(&[settings, &[("PANSY_SMTP_FROM", "pansy@example.com")]].concat(), &["doctor"])).1
}

#[test]
fn doctor_tries_the_forecast_and_ntfy() {
    let (forecasts, ntfy, inbox) = (Forecasts::start(), Ntfy::start(), Inbox::start(&[]));
    let smtp = format!("smtp://127.0.0.1:{}", inbox.port);
    let said =
        doctor(&[("PANSY_WEATHER_URL", &forecasts.url), ("PANSY_NTFY_URL", &ntfy.url), ("PANSY_SMTP_URL", &smtp)]);
    assert_says(said, "weather\n  gives a forecast: yes\nemail\n  lets Pansy in: yes\nntfy\n  takes a message: yes");

    let wrong_path = format!("{}/nowhere/at/all", ntfy.url);
    forecasts.script().answer = Answer::Raw(503, "");
    let said = doctor(&[
        ("PANSY_WEATHER_URL", &forecasts.url),
        ("PANSY_NTFY_URL", &wrong_path),
        ("PANSY_SMTP_URL", &format!("{smtp}?tls=required")),
    ]);
    for words in [
        "answered 503",
        "STARTTLS",
        "ntfy answered 404",
        "weather can't be used; email can't be used; ntfy can't be used",
    ] {
        assert_says(&said, words);
    }
}

#[test]
fn mail_goes_over_starttls_with_a_password_to_a_server_whose_certificate_is_trusted() {
    let folder = tempfile::tempdir().unwrap();
    let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE -keyout key.pem -out cert.pem";
    assert!(
        Command::new("openssl")
            .args(certify.split_whitespace())
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    let [key, certificate, both] =
        ["key.pem", "cert.pem", "both.pem"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&both, [std::fs::read(key).unwrap(), std::fs::read(&certificate).unwrap()].concat()).unwrap();
    let inbox = Inbox::start(&["--certificate", &both, "--login", "pansy@example.com:p#ss word"]);
    let url = |password: &str| format!("smtp://pansy%40example.com:{password}@127.0.0.1:{}?tls=required", inbox.port);
    let (right, wrong) = (url("p%23ss%20word"), url("not-the-one"));

    assert_says(doctor(&[("PANSY_SMTP_URL", &right)]), "certificate");
    let said = doctor(&[("PANSY_SMTP_URL", &wrong), ("SSL_CERT_FILE", &certificate)]);
    assert!(
        said.contains("the mail server refused") && said.contains("535") && !said.contains("not-the-one"),
        "{said}"
    );
    let settings =
        [("PANSY_SMTP_URL", &*right), ("SSL_CERT_FILE", &certificate), ("PANSY_SMTP_FROM", "pansy@example.com")];
    let server = Server::with(Engine::Sqlite, &settings);
    server.user("owner");
    assert_eq!(inbox.next().to(), "owner@example.com");
}

#[test]
fn a_bad_setting_is_named_and_its_password_is_not_printed() {
    for (name, value, complaint) in [
        ("PANSY_SMTP_URL", "mail://me:hunter2@127.0.0.1", "PANSY_SMTP_URL must be like"),
        ("PANSY_SMTP_URL", "smtp://me:hunter2#@127.0.0.1", "PANSY_SMTP_URL must be like"),
        ("PANSY_SMTP_FROM", "Pansy", "PANSY_SMTP_FROM must be like"),
        ("PANSY_SMTP_FROM", "", "must be set together"),
        ("PANSY_NTFY_URL", "http://me:hunter2@127.0.0.1", "PANSY_NTFY_URL must be"),
        ("PANSY_WEATHER_URL", "api.open-meteo.com", "PANSY_WEATHER_URL must be"),
    ] {
        let settings =
            [("PANSY_SMTP_URL", "smtp://127.0.0.1"), ("PANSY_SMTP_FROM", "pansy@example.com"), (name, value)];
        let (succeeded, said) = outcome(spawn(&settings, &["openapi"]));
        assert!(!succeeded && said.contains(complaint) && !said.contains("hunter2"), "{said}");
    }
}
