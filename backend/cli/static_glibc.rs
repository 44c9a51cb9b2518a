//! What a binary that has glibc linked in must do before anything else.

use std::ffi::{c_char, c_int};

unsafe extern "C" {
    fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
}

/// Tells glibc to look up users and hosts with its built-in code alone. Otherwise it loads the machine's own modules
/// for that, and a static binary crashes in them. libpq looks the user up on each connection.
pub fn use_built_in_lookups() {
    for (database, services) in [(c"passwd", c"files"), (c"hosts", c"files dns"), (c"services", c"files")] {
        // SAFETY: both are C strings that last, and no other thread has started.
        unsafe { __nss_configure_lookup(database.as_ptr(), services.as_ptr()) };
    }
}
