//! `pansy user`: accounts from the command line, also while the server runs.

use crate::{Failure, settings::Settings};
use domain::accounts::user::User;
use service::{Handle, accounts::admin};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every account
    List,
    /// Give an account a new random password, and end its logins and API tokens
    ResetPassword {
        /// Its email or id
        user: String,
        /// Also detach it from the identity provider
        #[arg(long)]
        unlink: bool,
    },
    /// Make an account an admin
    MakeAdmin {
        /// Its email or id
        user: String,
    },
}

pub async fn run(settings: Settings, command: Option<Command>) -> Result<(), Failure> {
    let service = Handle::open_current(settings.database, settings.policy, chrono::Utc::now).await?;
    let report = service.call(|service| {
        let operator = admin::as_operator(service);
        Ok(match command.unwrap_or(Command::List) {
            Command::List => table(&operator.users()?),
            Command::ResetPassword { user, unlink } => {
                format!("The new password is {}\n", operator.reset_password(&user, unlink)?)
            }
            Command::MakeAdmin { user } => table(&[operator.make_admin(&user)?]),
        })
    });
    print!("{}", report.await?);
    Ok(())
}

fn table(users: &[User]) -> String {
    let width =
        users.iter().filter_map(|user| user.email.as_ref()).map(|email| email.chars().count()).fold(5, usize::max);
    let mut table = format!("{:>4}  {:width$}  {:5}  {:13}  name\n", "id", "email", "admin", "signs in by");
    for User { id, email, display_name, admin, has_password, linked, .. } in users {
        let ways: Vec<_> =
            [has_password.then_some("password"), linked.then_some("oidc")].into_iter().flatten().collect();
        let (email, admin) = (email.as_deref().unwrap_or("-"), if *admin { "yes" } else { "no" });
        table.push_str(&format!("{:>4}  {email:width$}  {admin:5}  {:13}  {display_name}\n", id.0, ways.join(",")));
    }
    table
}
