fn main() -> std::io::Result<std::process::ExitCode> {
    #[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
    use_built_in_lookups();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_large_buffers_back();
    Ok(tokio::runtime::Runtime::new()?.block_on(pansy::cli::main()))
}

/// Left to itself, glibc raises its thresholds to the largest buffer ever freed. Each thread that has hashed a
/// password would then keep that hash's 19 MB.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn give_large_buffers_back() {
    for (threshold, bytes) in [(libc::M_MMAP_THRESHOLD, 4 << 20), (libc::M_TRIM_THRESHOLD, 8 << 20)] {
        // SAFETY: no other thread has started.
        unsafe { libc::mallopt(threshold, bytes) };
    }
}

/// A static glibc would load the host's modules to look up a user or a host, and crash in them.
/// libpq looks the user up on each connection.
#[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
fn use_built_in_lookups() {
    use std::ffi::{c_char, c_int};
    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
    }
    for (database, services) in [(c"passwd", c"files"), (c"hosts", c"files dns"), (c"services", c"files")] {
        // SAFETY: both are C strings that last, and no other thread has started.
        unsafe { __nss_configure_lookup(database.as_ptr(), services.as_ptr()) };
    }
}
