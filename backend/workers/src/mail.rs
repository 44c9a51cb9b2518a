//! Sends email through the operator's SMTP server.

use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{
        Mailbox, MultiPart,
        header::{HeaderName, HeaderValue},
    },
    transport::smtp,
};
use url::{Host, Url};

use crate::{
    email_body,
    failure::{Failure, FailureKind, SHORT_WAIT, within},
};
use domain::text;
use service::reminders::channels::Outgoing;

const MOST_SUBJECT_CHARS: usize = 150;
/// RFC 3463's codes for a mailbox or a domain that doesn't exist, and for an address that is malformed.
const BAD_ADDRESS_CODES: [&str; 3] = ["5.1.1", "5.1.2", "5.1.3"];

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    pub(crate) most_per_hour: u32,
}

impl Mailer {
    /// It connects to nothing yet. An error never quotes the URL, which may hold a password.
    pub fn new(url: &str, from: &str, most_per_hour: u32) -> Result<Self, String> {
        let bad_url =
            |why: String| format!("PANSY_SMTP_URL must be like smtps://user:password@mail.example.com ({why})");
        let url = with_safe_tls(Url::parse(url).map_err(|error| bad_url(error.to_string()))?);
        let builder =
            AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str()).map_err(|error| bad_url(error.to_string()))?;
        let bad_from = |_| format!("PANSY_SMTP_FROM must be like Pansy <pansy@example.com>, not {from:?}");
        Ok(Self { transport: builder.build(), from: from.parse().map_err(bad_from)?, most_per_hour })
    }

    /// Connects and signs in, and sends nothing.
    pub async fn check(&self) -> Result<(), Failure> {
        let connecting = async { self.transport.test_connection().await.map_err(explain) };
        if within(SHORT_WAIT, "the mail server", connecting).await? {
            Ok(())
        } else {
            Err("the mail server hung up".to_owned().into())
        }
    }

    pub(crate) async fn send(&self, outgoing: &Outgoing) -> Result<(), Failure> {
        self.transport.send(self.message(outgoing)?).await.map_err(explain)?;
        Ok(())
    }

    fn message(&self, outgoing: &Outgoing) -> Result<Message, Failure> {
        let address = outgoing.to.parse().map_err(|_| Failure {
            why: "no email can be sent to that address".to_owned(),
            kind: FailureKind::BadAddress,
        })?;
        let id = auth::secret::generate().map_err(|error| error.to_string())?;
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut builder = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, address))
            .subject(text::shorten(&text::one_line(&outgoing.letter.subject), MOST_SUBJECT_CHARS))
            .message_id(Some(format!("<{id}@{}>", self.from.email.domain())))
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        // With these two, as RFC 8058 has them, a mail program shows an Unsubscribe button of its own.
        if let Some(url) = &outgoing.unsubscribe_url {
            builder = builder
                .raw_header(header("List-Unsubscribe", format!("<{url}>")))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        let body = MultiPart::alternative_plain_html(email_body::plain(outgoing), email_body::html(outgoing));
        Ok(builder.multipart(body).map_err(|error| error.to_string())?)
    }
}

/// To lettre, a bare `smtp://` means no encryption, even for a password. Here it means STARTTLS, unless the server is on
/// this machine or the URL says `tls=off`.
fn with_safe_tls(mut url: Url) -> Url {
    let is_this_machine = match url.host_str().map(Host::parse) {
        Some(Ok(Host::Domain(name))) => name == "localhost",
        Some(Ok(Host::Ipv4(address))) => address.is_loopback(),
        Some(Ok(Host::Ipv6(address))) => address.is_loopback(),
        _ => false,
    };
    match url.query() {
        Some("tls=off") => url.set_query(None),
        None if url.scheme() == "smtp" && !is_this_machine => url.set_query(Some("tls=required")),
        _ => {}
    }
    url
}

fn explain(error: smtp::Error) -> Failure {
    let said = text::one_line(&error.to_string());
    if error.status().is_none() {
        return format!("the mail server can't be reached as PANSY_SMTP_URL says ({said})").into();
    }
    // Other refusals, such as of the password or the sender, end once the operator has mended the settings.
    let is_bad_address = error.is_permanent() && BAD_ADDRESS_CODES.iter().any(|code| said.contains(code));
    let kind = if is_bad_address { FailureKind::BadAddress } else { FailureKind::MayPass };
    Failure { why: format!("the mail server refused ({said})"), kind }
}

#[cfg(test)]
#[allow(clippy::unwrap_used)]
mod tests {
    use super::*;

    #[test]
    fn mail_to_another_machine_is_encrypted_unless_the_url_says_not() {
        for (given, used) in [
            ("smtp://me:secret@mail.example.com", "smtp://me:secret@mail.example.com?tls=required"),
            ("smtp://relay:25?tls=off", "smtp://relay:25"),
            ("smtp://127.0.0.1:25", "smtp://127.0.0.1:25"),
            ("smtp://localhost", "smtp://localhost"),
            ("smtps://mail.example.com", "smtps://mail.example.com"),
        ] {
            assert_eq!(with_safe_tls(given.parse().unwrap()).as_str(), used);
        }
    }
}
