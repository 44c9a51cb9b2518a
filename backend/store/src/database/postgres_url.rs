//! The URL of a PostgreSQL database: adding settings to it, and keeping its password out of error messages.
//! It is read as libpq reads it, which allows more than a web address does.

/// Without these, a host that has vanished holds a call for many minutes.
const DEFAULTS: [(&str, &str); 4] =
    [("connect_timeout", "5"), ("tcp_user_timeout", "10000"), ("keepalives_idle", "10"), ("keepalives_interval", "2")];

/// Adds each default that the URL doesn't set itself.
pub fn with_defaults(url: &str) -> String {
    let mut full = url.trim_end_matches(['?', '&']).to_owned();
    for (name, value) in DEFAULTS {
        if !url.contains(&format!("{name}=")) {
            let separator = if after_login(&full).contains('?') { '&' } else { '?' };
            full.push_str(&format!("{separator}{name}={value}"));
        }
    }
    full
}

/// The URL without its scheme, user and password. These end at an `@` that comes before any `/`.
fn after_login(url: &str) -> &str {
    let after_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
    match after_scheme.find(['@', '/']) {
        Some(end_of_login) => &after_scheme[end_of_login..],
        None => after_scheme,
    }
}

/// An error message on one line, with the URL's password taken out.
///
/// libpq quotes the part of a URL that it can't read. If the password has an unescaped `@` or `/`, that part is a piece
/// of the password, so each piece is hidden on its own.
pub fn hide_password(message: &str, url: &str) -> String {
    let mut message = message.to_owned();
    for password in [password_in_login(url), password_in_query(url)].into_iter().flatten() {
        for piece in password.split(['@', '/', '?', '&', '=']) {
            if !piece.is_empty() {
                message = message.replace(piece, "***");
            }
        }
    }
    message.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As in `postgres://user:password@host`.
fn password_in_login(url: &str) -> Option<&str> {
    let (_, after_scheme) = url.split_once("://")?;
    let (login, _) = after_scheme.rsplit_once('@')?;
    let (_, password) = login.split_once(':')?;
    Some(password)
}

/// As in `postgres://host?password=password`.
fn password_in_query(url: &str) -> Option<&str> {
    let (_, rest) = url.split_once("password=")?;
    rest.split('&').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_mark_in_the_password_starts_no_query() {
        assert!(with_defaults("postgres://me:what?@db/pansy").contains("/pansy?connect_timeout=5&"));
        assert!(with_defaults("postgres:///pansy?user=me@db").contains("me@db&connect_timeout=5&"));
    }

    #[test]
    fn each_piece_of_a_password_is_hidden() {
        let message = hide_password("no host \"pea@db\"\n for sweet", "postgres://me:sweet@pea@db/pansy");
        assert_eq!(message, "no host \"***@db\" for ***");
        assert_eq!(hide_password("bad kale", "postgres:///pansy?password=kale&user=me"), "bad ***");
    }
}
