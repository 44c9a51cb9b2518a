#[tokio::main]
async fn main() -> std::process::ExitCode {
    pansy::cli::main().await
}
