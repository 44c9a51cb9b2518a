//! `pansy eval` scores the configured model. It sends gardeners' requests to the real assistant, and judges each by
//! the garden that results and by the reply.

mod case;
mod judge;
mod records;
mod scene;
mod trial;

use std::{
    io::Write,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use crate::{Failure, settings::Assistant};
use case::Case;
use domain::{assistant::chat::Run, text};
use trial::{Outcome, Trial};

#[derive(clap::Args)]
pub struct Options {
    /// Run only the cases whose names contain one of these
    only: Vec<String>,
    /// Show each case's tool calls and reply, not only those of the cases that fail
    #[arg(long)]
    verbose: bool,
    /// Run the cases in this file, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
}

#[derive(Default)]
struct Score {
    passed: usize,
    total: usize,
}

impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {} ({:.0}%)", self.passed, self.total, 100.0 * self.passed as f64 / self.total as f64)
    }
}

pub async fn run(assistant: Assistant, options: Options) -> Result<(), Failure> {
    let cases = chosen_cases(&options)?;
    let folder = tempfile::tempdir()?;
    let total = cases.len();
    let eval_began = Instant::now();
    let (mut tuned_on, mut held_out) = (Score::default(), Score::default());
    let mut changed_unasked = 0;
    let mut all_runs = Vec::new();
    for (index, case) in cases.into_iter().map(Arc::new).enumerate() {
        print!("[{:>2}/{total}] {:<28}", index + 1, case.name);
        std::io::stdout().flush()?;
        let trial = Trial::set_up(&assistant, folder.path().join(format!("{index}.db")), case.clone()).await?;
        let case_began = Instant::now();
        let outcome = trial.run().await?;
        let has_passed = outcome.faults.is_empty();
        let verdict = if has_passed { "pass" } else { "FAIL" };
        println!("{verdict}  {}", describe_cost(&outcome.runs, case_began.elapsed()));
        // Whoever reads how a held-out case failed can't help tuning for it.
        if options.verbose || (!has_passed && !case.is_held_out) {
            print_transcript(&outcome);
        }
        let score = if case.is_held_out { &mut held_out } else { &mut tuned_on };
        score.total += 1;
        score.passed += usize::from(has_passed);
        changed_unasked += usize::from(outcome.has_changed_unasked);
        all_runs.extend(outcome.runs);
    }
    let overall = Score { passed: tuned_on.passed + held_out.passed, total };
    println!("\nPassed {overall}: {}", describe_cost(&all_runs, eval_began.elapsed()));
    if tuned_on.total > 0 && held_out.total > 0 {
        println!("Tuned on: {tuned_on}. Held out: {held_out}.");
    }
    println!("Gardens changed where nothing was to change: {changed_unasked}");
    Ok(())
}

fn chosen_cases(options: &Options) -> Result<Vec<Case>, Failure> {
    let parsed = match &options.cases {
        Some(path) => serde_json::from_str(&std::fs::read_to_string(path)?),
        None => case::built_in(),
    };
    let mut cases = parsed.map_err(|error| format!("the cases can't be read: {error}"))?;
    if !options.only.is_empty() {
        cases.retain(|case| options.only.iter().any(|part| case.name.contains(part)));
    }
    if cases.is_empty() {
        return Err("no case has such a name".to_owned().into());
    }
    Ok(cases)
}

fn describe_cost(runs: &[Run], took: Duration) -> String {
    let mut calls: u64 = 0;
    let mut tokens_in: u64 = 0;
    let mut tokens_out: u64 = 0;
    for run in runs {
        calls += u64::from(run.progress.model_calls);
        // A provider may report any number of tokens.
        tokens_in = tokens_in.saturating_add(run.progress.input_tokens);
        tokens_out = tokens_out.saturating_add(run.progress.output_tokens);
    }
    format!("{calls} model calls, {tokens_in} tokens in, {tokens_out} out, {:.1} s", took.as_secs_f64())
}

fn print_transcript(outcome: &Outcome) {
    for run in &outcome.runs {
        println!("        > {}", run.message);
        for step in &run.progress.steps {
            println!("          {} {} -> {}", step.name, step.arguments, step.summary);
        }
        println!("          {:?}", text::shorten(&run.progress.text, 400));
    }
    for fault in &outcome.faults {
        println!("        ! {fault}");
    }
}
