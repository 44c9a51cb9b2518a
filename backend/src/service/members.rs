//! Sharing a garden. Membership is not in its history.

use super::{
    Actor, Error, Result, Service,
    access::{self, Target},
    events::{News, Signal},
    goal_loops::Trigger,
    runs::stop_where,
};
use crate::{
    domain::{
        garden::{Member, Role},
        ids::{GardenId, UserId},
        invalid::Invalid,
        user::normal_email,
    },
    store::{Db, gardens, invitations, members, users},
};

impl Service {
    pub fn members(&self, actor: Actor, garden: GardenId) -> Result<Vec<Member>> {
        self.store.read(|db| {
            access::to_read(db, actor, Target::Garden(garden))?;
            Ok(members::list(db, garden)?)
        })
    }

    pub fn add_member(&self, actor: Actor, garden: GardenId, email: &str, role: Role) -> Result<Member> {
        self.write(|db, news| {
            users::lock(db)?;
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            let unknown = || Invalid::field("email", "belongs to no account here; send an invitation link instead");
            let user = users::by_email(db, &normal_email(email)?)?.ok_or_else(unknown)?;
            if members::list(db, garden)?.iter().any(|member| member.user_id == user.id) {
                return Err(Error::conflict("already_member", format!("{} is a member already.", user.display_name)));
            }
            members::set(db, garden, user.id, role)?;
            news.signal(garden, Signal::Sharing);
            Ok(Member { user_id: user.id, email: user.email, display_name: user.display_name, role })
        })
    }

    pub fn set_role(&self, actor: Actor, garden: GardenId, user: UserId, role: Role) -> Result<Member> {
        self.write(|db, news| {
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            let member = member_to_change(db, garden, user, Some(role))?;
            self.set_membership(db, news, garden, user, Some(role))?;
            Ok(Member { role, ..member })
        })
    }

    /// Makes a member an owner, and the actor an editor. The actor's invitations pass to the new owner.
    pub fn transfer_ownership(&self, actor: Actor, garden: GardenId, to: UserId) -> Result<Vec<Member>> {
        self.write(|db, news| {
            access::to_write(db, actor, Target::Garden(garden), Role::Owner)?;
            if to == actor.user || members::list(db, garden)?.iter().all(|member| member.user_id != to) {
                return Err(Invalid::field("userId", "must be another member of this garden").into());
            }
            invitations::pass_on(db, garden, actor.user, to)?;
            self.set_membership(db, news, garden, to, Some(Role::Owner))?;
            self.set_membership(db, news, garden, actor.user, Some(Role::Editor))?;
            Ok(members::list(db, garden)?)
        })
    }

    /// An owner removes anyone; anyone may leave.
    pub fn remove_member(&self, actor: Actor, garden: GardenId, user: UserId) -> Result<()> {
        self.write(|db, news| {
            let needed = if user == actor.user { Role::Viewer } else { Role::Owner };
            access::to_write(db, actor, Target::Garden(garden), needed)?;
            member_to_change(db, garden, user, None)?;
            // A link names no one, so someone who is put out could use any that they hold with a new account.
            if user != actor.user {
                invitations::delete_all_to(db, garden)?;
            }
            self.set_membership(db, news, garden, user, None)
        })
    }

    /// A new role, or none, and all that follows from it at once. The garden must be locked.
    pub(super) fn set_membership(
        &self,
        db: &mut Db,
        news: &mut News,
        garden: GardenId,
        user: UserId,
        role: Option<Role>,
    ) -> Result<()> {
        let former_role = gardens::seen_by(db, garden, user)?.map(|(view, _)| view.role);
        // No role at all counts as the lowest. An older link must not give back what they lose here.
        if role < former_role {
            for invitation in invitations::to(db, Some(garden), self.now())? {
                invitations::bar(db, invitation.id, user)?;
            }
        }
        match role {
            Some(role) => members::set(db, garden, user, role)?,
            None => members::remove(db, garden, user)?,
        }
        self.tell_loop(db, news, (garden, user), Trigger::AccessChanged)?;
        if role.is_none() {
            stop_where(db, news, garden, user, |_| true)?;
        }
        // Only an owner may have people invited.
        if role != Some(Role::Owner) {
            invitations::delete_made_by(db, user, Some(garden))?;
        }
        news.signal(garden, Signal::Changed);
        news.signal(garden, Signal::Sharing);
        Ok(())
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
