//! Builds the SPA for embedding. `PANSY_FRONTEND_DIST` names a ready build to use instead.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

/// Made by tools, so neither copied nor watched.
const GENERATED: [&str; 2] = ["node_modules", "dist"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=PANSY_FRONTEND_DIST");
    let dist = match env::var_os("PANSY_FRONTEND_DIST") {
        Some(ready) => std::path::absolute(ready)?,
        None => build_frontend()?,
    };
    if !dist.join("index.html").is_file() {
        return Err(io::Error::other(format!("{} holds no index.html", dist.display())));
    }
    if env::var_os("PANSY_FRONTEND_DIST").is_some() {
        println!("cargo::rerun-if-changed={}", dist.display());
    }
    println!("cargo::rustc-env=PANSY_EMBEDDED_DIST={}", dist.display());
    Ok(())
}

/// In a copy, since a build script must leave the package's own folder as it is.
fn build_frontend() -> io::Result<PathBuf> {
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    let work = Path::new(&out).join("frontend");
    fs::create_dir_all(&work)?;
    for stale in sources(&work)? {
        if stale.is_dir() { fs::remove_dir_all(stale) } else { fs::remove_file(stale) }?;
    }
    for source in sources(Path::new("frontend"))? {
        println!("cargo::rerun-if-changed={}", source.display());
        copy_into(&source, &work)?;
    }
    let (lock, installed) = (fs::read(work.join("package-lock.json"))?, work.join("node_modules/.installed-lock"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&work, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(&work, &["run", "build"])?;
    Ok(work.join("dist"))
}

fn sources(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !GENERATED.iter().any(|name| path.ends_with(name)));
    Ok(paths)
}

fn copy_into(source: &Path, folder: &Path) -> io::Result<()> {
    let target = folder.join(source.file_name().unwrap_or_default());
    if !source.is_dir() {
        return fs::copy(source, target).map(drop);
    }
    fs::create_dir_all(&target)?;
    sources(source)?.iter().try_for_each(|child| copy_into(child, &target))
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    // Cargo reads a build script's standard output as instructions.
    let status =
        Command::new(program).args(arguments).current_dir(folder).stdout(io::stderr()).status().map_err(|error| {
            io::Error::other(format!(
                "cannot run npm ({error}): install Node 20.19 or newer, or set PANSY_FRONTEND_DIST"
            ))
        })?;
    if status.success() { Ok(()) } else { Err(io::Error::other(format!("npm {} failed", arguments.join(" ")))) }
}
