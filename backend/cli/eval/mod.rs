//! `pansy eval` scores the configured model. It sends gardeners' requests to the real assistant, and judges each by
//! the garden that results.

mod case;
mod judge;
mod trial;

use std::{
    io::Write,
    time::{Duration, Instant},
};

use crate::{Failure, settings::Assistant};
use domain::{assistant::chat::Run, text};
use trial::{Outcome, Trial};

#[derive(clap::Args)]
pub struct Options {
    /// Run only the cases whose names contain one of these
    only: Vec<String>,
    /// Show each case's tool calls and reply, not only those of the cases that fail
    #[arg(long)]
    verbose: bool,
}

pub async fn run(assistant: Assistant, options: Options) -> Result<(), Failure> {
    let mut cases = case::all().map_err(|error| error.to_string())?;
    if !options.only.is_empty() {
        cases.retain(|case| options.only.iter().any(|part| case.name.contains(part)));
    }
    if cases.is_empty() {
        return Err("no case has such a name".to_owned().into());
    }
    let folder = tempfile::tempdir()?;
    let total = cases.len();
    let eval_began = Instant::now();
    let mut passed = 0;
    let mut all_runs = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        print!("[{:>2}/{total}] {:<28}", index + 1, case.name);
        std::io::stdout().flush()?;
        let trial = Trial::set_up(&assistant, folder.path().join(format!("{index}.db"))).await?;
        let case_began = Instant::now();
        let outcome = trial.run(case).await?;
        let has_passed = outcome.faults.is_empty();
        let verdict = if has_passed { "pass" } else { "FAIL" };
        println!("{verdict}  {}", describe_cost(&outcome.runs, case_began.elapsed()));
        if options.verbose || !has_passed {
            print_transcript(&outcome);
        }
        if has_passed {
            passed += 1;
        }
        all_runs.extend(outcome.runs);
    }
    let percent = 100.0 * f64::from(passed) / total as f64;
    println!("\nPassed {passed} of {total} ({percent:.0}%): {}", describe_cost(&all_runs, eval_began.elapsed()));
    Ok(())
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
        println!("          {:?}", text::shorten(&run.progress.text, 200));
    }
    for fault in &outcome.faults {
        println!("        ! {fault}");
    }
}
