//! Giving memory back to the system. glibc keeps what is freed, and other allocators need no telling.

use std::time::Duration;

use service::Handle;

const INTERVAL: Duration = Duration::from_secs(10);

/// glibc would raise them to the largest buffer ever freed. Each thread that has hashed a password would then keep
/// that hash's 19 MB.
pub(super) fn fix_thresholds() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (threshold, bytes) in [(libc::M_MMAP_THRESHOLD, 4 << 20), (libc::M_TRIM_THRESHOLD, 8 << 20)] {
        // SAFETY: it takes the allocator's lock, and any size is valid.
        unsafe { libc::mallopt(threshold, bytes) };
    }
}

pub(super) async fn keep_giving_back(service: Handle) {
    loop {
        tokio::time::sleep(INTERVAL).await;
        let shed = service.call(|service| service.shed_cache().map(|()| trim())).await;
        shed.unwrap_or_else(|error| error.log());
    }
}

fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes the allocator's locks, and touches only what is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
