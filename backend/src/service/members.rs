//! Sharing a garden. Membership is not in its history.

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    events::Signal,
    goal_loops::Trigger,
};
use crate::{
    domain::{
        garden::{Member, Role},
        ids::{GardenId, UserId},
        invalid::Invalid,
        user::normal_email,
    },
    store::{Db, members, users},
};

impl Service {
    pub fn members(&self, actor: Actor, garden: GardenId) -> Result<Vec<Member>> {
        self.store.read(|db| {
            access::to_read(db, actor, Target::Garden(garden))?;
            Ok(members::list(db, garden)?)
        })
    }

    pub fn add_member(&self, actor: Actor, garden: GardenId, email: &str, role: Role) -> Result<Member> {
        self.store.write(|db| {
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            let unknown = || Invalid::field("email", "belongs to no account here");
            let (user, _) = users::by_email(db, &normal_email(email)?)?.ok_or_else(unknown)?;
            if members::list(db, garden)?.iter().any(|member| member.user_id == user.id) {
                return Err(Error::conflict("already_member", format!("{} is a member already.", user.display_name)));
            }
            members::set(db, garden, user.id, role)?;
            Ok(Member { user_id: user.id, email: user.email, display_name: user.display_name, role })
        })
    }

    pub fn set_role(&self, actor: Actor, garden: GardenId, user: UserId, role: Role) -> Result<Member> {
        self.write(|db, news| {
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            let member = member_to_change(db, garden, user, Some(role))?;
            members::set(db, garden, user, role)?;
            self.tell_loop(db, news, (garden, user), Trigger::AccessChanged)?;
            Ok(Member { role, ..member })
        })
    }

    /// An owner removes anyone; anyone may leave.
    pub fn remove_member(&self, actor: Actor, garden: GardenId, user: UserId) -> Result<()> {
        self.write(|db, news| {
            let needed = if user == actor.user { Role::Viewer } else { Role::Owner };
            access::to_write(db, actor, Target::Garden(garden), needed)?;
            member_to_change(db, garden, user, None)?;
            members::remove(db, garden, user)?;
            // Their open streams wake, find that they have no access, and close.
            news.signal(garden, Signal::Changed);
            self.tell_loop(db, news, (garden, user), Trigger::AccessChanged)
        })
    }
}

/// The member, unless their new role would leave the garden with no owner.
fn member_to_change(db: &mut Db, garden: GardenId, user: UserId, new_role: Option<Role>) -> Result<Member> {
    let (mut them, others): (Vec<_>, Vec<_>) =
        members::list(db, garden)?.into_iter().partition(|member| member.user_id == user);
    let member = them.pop().ok_or(Error::NotFound("member"))?;
    if new_role != Some(Role::Owner) && others.iter().all(|other| other.role != Role::Owner) {
        return Err(Error::conflict("last_owner", "A garden needs an owner. Make someone else an owner first."));
    }
    Ok(member)
}
