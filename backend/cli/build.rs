//! The build script. It builds the web app with npm, and lists the resulting files for `embedded.rs` to put in the
//! binary. If `PANSY_FRONTEND_DIST` names a ready build of the web app, that is used instead, and npm is not needed.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

/// Tools make these folders, so they are neither copied nor watched for changes.
const GENERATED: [&str; 2] = ["node_modules", "dist"];

fn main() -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?);
    println!("cargo::rerun-if-env-changed=PANSY_FRONTEND_DIST");
    let dist = match env::var_os("PANSY_FRONTEND_DIST") {
        Some(ready) => {
            let dist = std::path::absolute(ready)?;
            println!("cargo::rerun-if-changed={}", dist.display());
            dist
        }
        None => build_frontend(&out_dir.join("frontend"))?,
    };
    if !dist.join("index.html").is_file() {
        return Err(io::Error::other(format!("{} holds no index.html", dist.display())));
    }
    let entries = file_entries(&dist, "")?;
    fs::write(out_dir.join("web_files.rs"), format!("&[\n{entries}]"))
}

/// A line of Rust for each file under `folder`, such as `("assets/app.js", include_bytes!("…")),`.
fn file_entries(folder: &Path, url_prefix: &str) -> io::Result<String> {
    let mut lines = String::new();
    for path in paths_in(folder)? {
        let url_path = format!("{url_prefix}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            lines.push_str(&file_entries(&path, &format!("{url_path}/"))?);
        } else {
            lines.push_str(&format!("({url_path:?}, include_bytes!({path:?})),\n"));
        }
    }
    Ok(lines)
}

/// Builds in a copy of `frontend` at `work`, because a build script must leave the package's own folder as it is.
fn build_frontend(work: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(work)?;
    for stale in sources_in(work)? {
        if stale.is_dir() {
            fs::remove_dir_all(stale)?;
        } else {
            fs::remove_file(stale)?;
        }
    }
    for source in sources_in(Path::new("frontend"))? {
        println!("cargo::rerun-if-changed={}", source.display());
        copy_into(&source, work)?;
    }
    // A copy of the lock file is kept with the packages, so that they are installed again only when it changes.
    let lock = fs::read(work.join("package-lock.json"))?;
    let installed_lock = work.join("node_modules/.installed-lock");
    let is_installed = fs::read(&installed_lock).is_ok_and(|installed| installed == lock);
    if !is_installed {
        npm(work, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
        fs::write(installed_lock, lock)?;
    }
    npm(work, &["run", "build"])?;
    Ok(work.join("dist"))
}

/// They are sorted, so that the same files always give the same binary.
fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

fn sources_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = paths_in(folder)?;
    paths.retain(|path| !GENERATED.iter().any(|name| path.ends_with(name)));
    Ok(paths)
}

fn copy_into(source: &Path, folder: &Path) -> io::Result<()> {
    let target = folder.join(source.file_name().unwrap_or_default());
    if source.is_dir() {
        fs::create_dir_all(&target)?;
        for child in sources_in(source)? {
            copy_into(&child, &target)?;
        }
    } else {
        fs::copy(source, target)?;
    }
    Ok(())
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    // npm's output goes to standard error, because Cargo reads a build script's standard output as instructions.
    let outcome = Command::new(program).args(arguments).current_dir(folder).stdout(io::stderr()).status();
    match outcome {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(io::Error::other(format!("npm {} failed", arguments.join(" ")))),
        Err(error) => Err(io::Error::other(format!(
            "cannot run npm ({error}): install Node 20.19 or newer, or set PANSY_FRONTEND_DIST"
        ))),
    }
}
