//! Gives freed memory back to the system, so that an idle server stays small. This is needed only with glibc, which
//! otherwise keeps what is freed.

use std::time::Duration;

use service::Handle;

const INTERVAL: Duration = Duration::from_secs(10);

/// Pins the sizes above which glibc gives a freed buffer straight back. Left alone, glibc raises them to the largest
/// buffer ever freed, and each thread that has hashed a password then keeps that hash's 19 MB.
pub fn pin_allocator_thresholds() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (threshold, bytes) in [(libc::M_MMAP_THRESHOLD, 4 << 20), (libc::M_TRIM_THRESHOLD, 8 << 20)] {
        // SAFETY: it takes the allocator's lock, and any size is valid.
        unsafe { libc::mallopt(threshold, bytes) };
    }
}

/// Every few seconds, drops the database's cache and gives all free memory back.
pub async fn keep_giving_back(service: Handle) {
    loop {
        tokio::time::sleep(INTERVAL).await;
        let outcome = service.call(|service| {
            service.shed_cache()?;
            give_back_free_memory();
            Ok(())
        });
        if let Err(error) = outcome.await {
            error.log();
        }
    }
}

fn give_back_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes the allocator's locks, and touches only what is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
