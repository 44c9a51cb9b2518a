//! Settings and commands.

use std::process::Child;

use crate::support::*;

#[test]
fn the_committed_openapi_document_is_current() {
    let (_, generated) = outcome(spawn(&setting("PANSY_LOG", ""), &["openapi"]));
    let served = Server::start(Engine::Sqlite).visitor().raw("GET", "/openapi.yaml", b"").ok();
    assert!(served == generated, "openapi.yaml is stale: run `make generate`");

    // What utoipa leaves out or misspells unless it is helped.
    assert_says(&generated, "- step_cap\n");
    let (paths, _) = generated.split_once("\ncomponents:").unwrap();
    for route in paths.split("\n  /").skip(1) {
        let ids = route.lines().next().unwrap().matches('{').count();
        assert_eq!(route.matches("in: path").count(), ids * route.matches("operationId").count(), "{route}");
    }
}

#[test]
fn an_assistant_that_cannot_start_leaves_the_planner_whole() {
    for (settings, why) in [
        (vec![], "set OLLAMA_CLOUD_API_KEY"),
        (vec![("PANSY_AGENT_MODEL", "nowhere/model")], "PANSY_LLM_NOWHERE_URL"),
        (vec![("PANSY_AGENT_MODEL", "ollama/model"), ("PANSY_AGENT_ENABLED", "false")], "PANSY_AGENT_ENABLED"),
        (vec![("PANSY_AGENT_MODEL", "ollama/model"), ("PANSY_AGENT_MAX_STEPS", "lots")], "PANSY_AGENT_MAX_STEPS"),
    ] {
        let server = Server::with(Engine::Sqlite, &settings);
        let line = server.logged("the assistant is off");
        assert!(line.contains(why) && line.contains("To turn it on, set PANSY_AGENT_MODEL"), "{line}");
        assert_eq!(server.visitor().get("/capabilities")["agent"], false);
        let garden = Garden::sample(&server.user("owner"));
        for (method, path) in [("POST", "chat"), ("GET", "conversations/1"), ("GET", "runs/1"), ("POST", "runs/1/stop")]
        {
            for client in [&garden.user, &server.visitor()] {
                client.send(method, &format!("/agent/{path}"), None).problem(404, "not_found");
            }
        }
    }
}

#[test]
fn a_bad_setting_stops_the_start_and_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (file, socket) =
        (folder.path().join("pansy.db"), format!("postgres:///pansy?host={}", folder.path().display()));
    for (name, value) in [
        ("PANSY_LISTEN", "no port"),
        ("PANSY_METRICS_LISTEN", "no port"),
        ("PANSY_LOG", "verbose"),
        ("PANSY_LOG_FORMAT", "xml"),
        ("PANSY_REGISTRATION", "ajar"),
        ("PANSY_LOCAL_AUTH", "false"),
        ("PANSY_CORS_ORIGINS", "https://*.example"),
        ("PANSY_TRUSTED_PROXIES", "the proxy"),
        ("PANSY_OIDC_CLIENT_ID", "pansy"),
        ("PANSY_BASE_URL", "garden.example"),
        ("PANSY_DATABASE", "postgre://localhost/pansy"),
        ("PANSY_DATABASE", &socket),
        ("PANSY_DATABASE", file.join("below.db").to_str().unwrap()),
    ] {
        let settings = [("PANSY_LISTEN", "127.0.0.1:0"), ("PANSY_DATABASE", file.to_str().unwrap()), (name, value)];
        let (succeeded, said) = outcome(spawn(&settings, &[]));
        assert!(!succeeded && said.contains(name), "{name}={value}: {said}");
    }
}

#[test]
fn a_base_url_sets_the_link_the_cookie_and_the_pages_base() {
    let server = Server::with(Engine::Sqlite, &[("PANSY_BASE_URL", "https://home.example/garden")]);
    server.logged("https://home.example/garden/register?invite=");
    let account = json!({ "email": "a@example.com", "password": "long enough" });
    assert_says(
        server.visitor().send("POST", "/auth/register", account).header("set-cookie").unwrap(),
        "Secure; Path=/garden/",
    );
    assert_says(text(&server.visitor().raw("GET", "/", b"").ok()), "<base href=\"/garden/\"");
}

#[test]
fn doctor_says_what_is_wrong_with_each_model() {
    let model = Model::new(Protocol::Anthropic);
    let chain = setting("PANSY_AGENT_MODEL", "main/good,main/talker,main/locked,openai/keyless,nowhere/x");
    let doctor = spawn(&[&model.settings("main"), &chain[..]].concat(), &["doctor"]);
    model.next().says("ready");
    model.next().calls("find_plant", json!({ "query": "garlic" }));
    (0..2).for_each(|_| model.next().says("ready"));
    model.next().fails(401, "", Model::KEY);

    let (succeeded, said) = outcome(doctor);
    assert!(!succeeded && !said.contains(Model::KEY), "{said}");
    let mut rest = said.as_str();
    for words in [
        "main/good\n  resolves: yes\n  answers: yes",
        "calls a tool: yes",
        "calls a tool: no, it answered in words",
        "main/locked\n  resolves: yes\n  answers: no, it refused the key",
        "resolves: no, it needs a key: set OPENAI_API_KEY",
        "resolves: no, PANSY_LLM_NOWHERE_URL",
        "4 of 5 models can't be used",
    ] {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("{words:?} is not next in: {said}")).1;
    }
}

fn eval(model: &Model, cases: &[&str]) -> Child {
    spawn(
        &[&model.settings("main"), &setting("PANSY_AGENT_MODEL", "main/model")[..]].concat(),
        &[&["eval"], cases].concat(),
    )
}

#[test]
fn eval_judges_the_garden_and_the_facts_in_the_reply() {
    let model = Model::new(Protocol::OpenAi);
    let cases =
        ["replant-garlic", "replant-instead", "clear-bed", "question-what", "question-advice", "question-spacing"];
    let run = eval(&model, &cases);
    model.next().calls("replant", json!({ "object": "Garlic bed", "plant": "cucumber" }));
    model.next().says("Done.");
    model.next().says("I have planted the kale.");
    let mut request = model.next();
    request.call("clear_object", json!({ "object": "Salad bed" }));
    request.calls("fill_region", json!({ "object": "Spare bed", "plant": "kale" }));
    model.next().says("Cleared.");
    model.next().says("Carrots and beets.");
    model.next().fails(401, "", "no");
    model.next().says("Leeks go 90 cm apart.");

    let (_, said) = outcome(run);
    let verdicts = said.lines().filter(|line| line.starts_with('[')).map(|line| line.contains(" pass "));
    assert_eq!(verdicts.collect::<Vec<_>>(), [true, false, false, true, false, false], "{said}");
    assert_says(&said, "the reply claims a change that was not made");
    assert_says(&said, "the reply lacks \"20 cm");
    assert_says(&said, "the plants of Spare bed changed");
    assert_says(&said, "Passed 2 of 6 (33%): 7 model calls, 700 tokens in, 70 out");
}

/// So that a failure in the score is the model's, never the case's.
#[test]
fn every_eval_case_can_be_passed_with_the_tools() {
    let model = Model::new(Protocol::OpenAi);
    let run = eval(&model, &[]);
    let mut totals = Vec::new();
    for (cases, answers) in [
        (include_str!("../../backend/cli/eval/cases.json"), include_str!("eval_answers.json")),
        (include_str!("../../backend/cli/eval/held_out.json"), include_str!("eval_answers_held_out.json")),
    ] {
        let (cases, answers): (Value, Value) = (cases.parse().unwrap(), answers.parse().unwrap());
        for case in items(&cases) {
            let answer = &answers[text(&case["name"])];
            for turn in 0..items(&case["say"]).len() {
                if let Some(calls) = answer["calls"][turn].as_array().filter(|calls| !calls.is_empty()) {
                    let mut request = model.next();
                    calls.iter().for_each(|call| request.call(text(&call[0]), call[1].clone()));
                    request.end();
                }
                model.next().says(answer["reply"].as_str().unwrap_or("There."));
            }
        }
        totals.push(items(&cases).len());
    }
    let (tuned, held) = (totals[0], totals[1]);
    assert!(2 * held >= tuned, "a third of the cases are held out");
    assert_says(outcome(run).1, &format!("Tuned on: {tuned} of {tuned} (100%). Held out: {held} of {held} (100%)."));
}

/// The generator keeps one of two types with the same name, and says nothing.
#[test]
fn no_two_types_share_a_name_in_the_openapi_document() {
    fn sources(folder: &std::path::Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let paths = paths.filter(|path| path.is_dir() || path.extension().is_some_and(|ending| ending == "rs"));
        paths.map(|path| if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
    }
    let source = sources(concat!(env!("CARGO_MANIFEST_DIR"), "/backend").as_ref());
    let code_lines: Vec<_> = source.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
    let source = code_lines.join("\n").replace("text_enum! {", "ToSchema)]");
    let mut names = std::collections::BTreeSet::new();
    for declared in source.split("ToSchema)]").skip(1) {
        let code = declared.lines().filter_map(|line| {
            line.strip_prefix("#[schema(as = ").or(Some(line).filter(|line| !line.starts_with("#[")))
        });
        let mut words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let name = words.find(|word| !["", "pub", "struct", "enum"].contains(word)).unwrap();
        assert!(name == "name" || names.insert(name), "two types are called {name}");
    }
    assert!(names.len() > 100);
}
