//! `pansy eval`: gardeners' requests through the real runner, judged on the garden that results.

mod case;
mod judge;

use std::{
    io::Write,
    sync::Arc,
    time::{Duration, Instant},
};

use chrono::{DateTime, Utc};

use crate::{Failure, settings::Assistant};
use agent::{Agent, Event};
use case::Case;
use domain::{
    accounts::user::{NewUser, Registration},
    assistant::chat::{ChatRequest, Run},
    ids::GardenId,
    plan::garden::Role,
};
use service::{
    Actor, Handle, Location, Policy, Service,
    accounts::{members, sign_in},
    assistant::runs,
    plan::{loading, sample},
};

const VIEWER: &str = "viewer@example.com";

#[derive(clap::Args)]
pub struct Options {
    /// Run only the cases whose names contain one of these
    only: Vec<String>,
    /// Show each case's tool calls and reply, not only those of the cases that fail
    #[arg(long)]
    verbose: bool,
}

/// Always 15 May 2027, so that a score doesn't depend on the day that it is taken.
fn clock() -> DateTime<Utc> {
    DateTime::from_timestamp(1_810_382_400, 0).unwrap_or_default()
}

struct Bench {
    service: Handle,
    agent: Arc<Agent>,
    owner: Actor,
    viewer: Actor,
}

pub async fn run(assistant: Assistant, options: Options) -> Result<(), Failure> {
    let mut cases = case::all().map_err(|error| error.to_string())?;
    cases.retain(|case| options.only.is_empty() || options.only.iter().any(|part| case.name.contains(part)));
    if cases.is_empty() {
        return Err("no case has such a name".to_owned().into());
    }
    let folder = tempfile::tempdir()?;
    let (total, start) = (cases.len(), Instant::now());
    let (mut passed, mut all_runs) = (0, Vec::new());
    for (index, case) in cases.into_iter().enumerate() {
        print!("[{:>2}/{total}] {:<28}", index + 1, case.name);
        std::io::stdout().flush()?;
        let bench = Bench::new(&assistant, folder.path().join(format!("{index}.db"))).await?;
        let began = Instant::now();
        let (runs, faults) = bench.try_case(case).await?;
        println!("{}  {}", if faults.is_empty() { "pass" } else { "FAIL" }, cost(&runs, began.elapsed()));
        if options.verbose || !faults.is_empty() {
            show(&runs, &faults);
        }
        passed += usize::from(faults.is_empty());
        all_runs.extend(runs);
    }
    println!(
        "\nPassed {passed} of {total} ({:.0}%): {}",
        100.0 * passed as f64 / total as f64,
        cost(&all_runs, start.elapsed())
    );
    Ok(())
}

fn account(service: &Service, email: &str) -> service::Result<Actor> {
    let new =
        NewUser { email: email.to_owned(), password: "for this run only".to_owned(), display_name: None, invite: None };
    sign_in::actor_for_login(service, &sign_in::register(service, new, std::net::Ipv4Addr::LOCALHOST.into())?.secret)
}

impl Bench {
    /// Each case has a database of its own. Its garden then has the same ids, so a model server's cache covers
    /// the summary too, and a score doesn't depend on which cases ran before.
    async fn new(assistant: &Assistant, database: std::path::PathBuf) -> Result<Self, Failure> {
        let policy = Policy { registration: Registration::Open, local_auth: true };
        let service = Handle::open(Location::Sqlite(database), policy, clock).await?;
        let (owner, viewer) =
            service.call(|service| Ok((account(service, "owner@example.com")?, account(service, VIEWER)?))).await?;
        Ok(Self { agent: Agent::new(service.clone(), assistant.chain()?, assistant.bounds), service, owner, viewer })
    }

    /// The case's runs, and what is wrong with the garden that they left.
    async fn try_case(&self, case: Case) -> service::Result<(Vec<Run>, Vec<String>)> {
        let (owner, speaker) = (self.owner, if case.viewer { self.viewer } else { self.owner });
        let garden = self.service.call(move |service| lay_out(service, owner)).await?;
        let plan = || self.service.call(move |service| loading::plan_ahead(service, owner, garden, None));
        let before = plan().await?;
        let selected =
            before.objects.iter().filter(|object| Some(&object.name) == case.select.as_ref()).map(|object| object.id);
        let selected_object_ids = Some(selected.collect());

        let (mut runs, mut faults) = (Vec::new(), Vec::new());
        for message in case.say.clone() {
            let request = ChatRequest {
                garden_id: garden,
                message,
                view_date: None,
                selected_object_ids: Option::clone(&selected_object_ids),
            };
            let mut events = self.agent.chat(speaker, request).await?;
            let mut started = None;
            while let Some(event) = events.recv().await {
                match event {
                    Event::Started { run_id } => started = Some(run_id),
                    // Or a model that is down would pass every case that must change nothing.
                    Event::Error(error) => faults.push(error.message),
                    Event::Done(done) if done.truncated => {
                        faults.push(format!("the turn stopped early: {}", done.stop_reason))
                    }
                    _ => {}
                }
            }
            runs.push(
                self.service.call(move |service| runs::get_run(service, speaker, started.unwrap_or_default())).await?,
            );
        }
        let after = plan().await?;
        faults.extend(judge::faults(&case, &before, &after));
        let records = self.service.call(move |service| judge::records(service, owner, &after)).await?;
        faults
            .extend((records != case.records).then(|| format!("the records are {records:?}, not {:?}", case.records)));
        Ok((runs, faults))
    }
}

fn lay_out(service: &Service, owner: Actor) -> service::Result<GardenId> {
    let garden = sample::create_sample_garden(service, owner, None, None)?.value.garden.id;
    members::add_member(service, owner, garden, VIEWER, Role::Viewer)?;
    Ok(garden)
}

fn cost(runs: &[Run], took: Duration) -> String {
    let sum = |of: fn(&Run) -> u64| runs.iter().map(of).fold(0, u64::saturating_add);
    let (calls, input, output) = (
        sum(|run| run.progress.model_calls.into()),
        sum(|run| run.progress.input_tokens),
        sum(|run| run.progress.output_tokens),
    );
    format!("{calls} model calls, {input} tokens in, {output} out, {:.1} s", took.as_secs_f64())
}

fn show(runs: &[Run], faults: &[String]) {
    for run in runs {
        println!("        > {}", run.message);
        run.progress
            .steps
            .iter()
            .for_each(|step| println!("          {} {} -> {}", step.name, step.arguments, step.summary));
        println!("          {:?}", domain::text::shorten(&run.progress.text, 200));
    }
    faults.iter().for_each(|fault| println!("        ! {fault}"));
}
