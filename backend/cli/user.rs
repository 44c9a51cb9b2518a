//! `pansy user` lists accounts, resets a password, or makes an admin. It also works while the server runs.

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
            Command::List => user_table(&operator.users()?),
            Command::ResetPassword { user, unlink } => {
                format!("The new password is {}\n", operator.reset_password(&user, unlink)?)
            }
            Command::MakeAdmin { user } => user_table(&[operator.make_admin(&user)?]),
        })
    });
    print!("{}", report.await?);
    Ok(())
}

fn user_table(users: &[User]) -> String {
    let mut email_width = "email".len();
    for user in users {
        email_width = email_width.max(user.email.as_deref().unwrap_or_default().chars().count());
    }
    let mut table = format!("{:>4}  {:email_width$}  {:5}  {:13}  name\n", "id", "email", "admin", "signs in by");
    for user in users {
        let id = user.id.0;
        let email = user.email.as_deref().unwrap_or("-");
        let admin = if user.admin { "yes" } else { "no" };
        let signs_in_by = match (user.has_password, user.linked) {
            (true, true) => "password,oidc",
            (true, false) => "password",
            (false, true) => "oidc",
            (false, false) => "",
        };
        let name = &user.display_name;
        table.push_str(&format!("{id:>4}  {email:email_width$}  {admin:5}  {signs_in_by:13}  {name}\n"));
    }
    table
}
