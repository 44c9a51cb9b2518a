# Every error code of the REST API, with the operations that can give it.
# An operation must fit all the words of one entry in `given_by`, and of none in `except`. A word is an
# operation's id, `#` and a tag, or one of the shapes in `Operation::is`, such as `closed` for needing a caller.

- code: bad_request
  status: 400
  when: The body broke off.
  given_by: [body]
  example:
    detail: "The body can't be read: payload reached EOF before completing."

- code: not_signed_in
  status: 401
  when: There is no login or token, or it has ended.
  given_by: [closed]
  example:
    detail: Sign in first.

- code: invalid_token
  status: 401
  when: The identity provider's token is not valid here.
  given_by: [closed]
  example:
    detail: That token is not valid here, or has expired.

- code: wrong_password
  status: 401
  when: No account has that email and password.
  given_by: [log_in, link_pending_identity]
  example:
    detail: That email and password don't match an account.

- code: role_too_low
  status: 403
  when: The caller's role in the garden doesn't allow it.
  given_by: [recorded, '#members path closed', add_photo, list_removed_photos, erase_photo, delete_garden, control_goal_loop]
  except: [list_members, create_sample_garden, import_garden, duplicate_garden]
  example:
    detail: Only an owner of this garden can do that.

- code: not_admin
  status: 403
  when: The caller is no admin of this server.
  given_by: ['#admin']
  example:
    detail: Only an admin of this server can do that.

- code: not_your_plant
  status: 403
  when: The plant is built in, or is someone else's.
  given_by: [update_plant, delete_plant]
  example:
    detail: Only a plant that you added can be changed or deleted.

- code: invalid_invitation
  status: 403
  when: The link has expired, or has been used or withdrawn; or it was made before the caller left its garden or their role there was lowered.
  given_by: [register_account, preview_invitation, accept_invitation, get_pending_identity, register_pending_identity, link_pending_identity]
  example:
    detail: This link has expired, or has been used or withdrawn. Ask for a new one.

- code: local_auth_off
  status: 403
  when: This server takes no passwords.
  given_by: [register_account, log_in, change_password, change_email, link_pending_identity, unlink_identity]
  example:
    detail: This server signs people in through its identity provider alone.

- code: sign_in_required
  status: 403
  when: It was asked with a personal API token.
  given_by: [in-person]
  example:
    detail: An API token can't do this. Sign in to do it.

- code: read_only_token
  status: 403
  when: The token is read-only.
  given_by: [closed write]
  except: [change_password, change_email, create_token, delete_me, start_oidc_link, confirm_oidc_link, unlink_identity]
  example:
    detail: This token is read-only, so nothing was changed.

- code: cross_site
  status: 403
  when: A browser sent it from a page on another site.
  given_by: [write]
  example:
    detail: A page on another site can't do this. If the page is yours, look at PANSY_BASE_URL and PANSY_CORS_ORIGINS.

- code: not_in_group
  status: 403
  when: The identity provider's token is of someone outside the groups allowed.
  given_by: [closed]
  example:
    detail: You are in none of the groups that may use this server.

- code: registration_closed
  status: 403
  when: It would make an account, as an identity provider's token does on first use, and the server won't.
  given_by: [closed, register_account, register_pending_identity]
  example:
    detail: This server takes no new accounts.

- code: link_required
  status: 403
  when: The identity provider's token has no account here, and an account with a password has its email.
  given_by: [closed]
  example:
    detail: An account here has your email. Sign in through the identity provider in a browser first, to link it.

- code: not_found
  status: 404
  when: It doesn't exist, is not the caller's to see, or is a feature that is off.
  given_by: [path, list_plants, chat, start_oidc_login, finish_oidc_login, start_oidc_link, confirm_oidc_link, unlink_identity,
    get_pending_identity, discard_pending_identity, register_pending_identity, link_pending_identity]
  example:
    detail: There is no such garden.

- code: no_room
  status: 409
  when: There is no free room for it.
  given_by: [fill_object, replant_object, sow_succession, run_batch, create_object]
  example:
    detail: The garden has no free spot of 4 × 8 m. Make it smaller, or say where it goes.

- code: not_plantable
  status: 409
  when: The object is a path, a tree or a structure.
  given_by: [fill_object, replant_object, sow_succession, run_batch, create_planting, update_planting]
  example:
    detail: Shed is a structure. Only a bed, a pot or open ground can be planted.

- code: object_removed
  status: 409
  when: The object is taken out by that day.
  given_by: [fill_object, replant_object, sow_succession, run_batch, create_planting, update_planting]
  example:
    detail: Long bed is taken out from 1 Nov 2026.

- code: locked
  status: 409
  when: A locked object can't be moved, reshaped or deleted.
  given_by: [update_object, delete_object, run_batch]
  example:
    detail: Long bed is locked. Unlock it first.

- code: plant_in_use
  status: 409
  when: A planting, a harvest or a seed lot names the plant.
  given_by: [delete_plant]
  example:
    detail: Oca has a seed lot.

- code: seed_lot_in_use
  status: 409
  when: Plantings draw on the lot, so its plant can't change.
  given_by: [update_seed_lot]
  example:
    detail: Plantings of Tomato use this lot, so its plant can't change.

- code: email_taken
  status: 409
  when: An account has that email already.
  given_by: [register_account, change_email]
  example:
    detail: There is already an account with that email. Sign in instead.

- code: no_password
  status: 409
  when: The account signs in through the identity provider alone.
  given_by: [change_password, unlink_identity]
  example:
    detail: This account signs in through the identity provider, and has no password.

- code: user_changed
  status: 409
  when: The header `Pansy-User-Id` names another user than the one who is signed in.
  given_by: [closed, log_out]
  example:
    detail: Another account is signed in now, so nothing was changed.

- code: sign_in_expired
  status: 409
  when: That identity is not pending in this browser, or not for this purpose.
  given_by: [confirm_oidc_link, register_pending_identity, link_pending_identity]
  example:
    detail: That sign-in at the identity provider has expired or been replaced. Start again.

- code: identity_taken
  status: 409
  when: The identity has another account here.
  given_by: [confirm_oidc_link, register_pending_identity, link_pending_identity]
  example:
    detail: That identity already has an account here.

- code: public_link_changed
  status: 409
  when: The garden has a public link that is not the one named in `ifCreatedAt`.
  given_by: [create_public_link, revoke_public_link]
  example:
    detail: A public link was made for this garden in the meantime. It still works, and nothing was changed.

- code: already_member
  status: 409
  when: They are a member already.
  given_by: [add_member]
  example:
    detail: Neighbour is a member already.

- code: last_owner
  status: 409
  when: It would leave a garden with members and no owner.
  given_by: [update_member, remove_member, delete_me]
  example:
    detail: A garden needs an owner. Make someone else an owner first.

- code: last_admin
  status: 409
  when: It would leave the server with no admin.
  given_by: [update_user, delete_user, delete_me]
  example:
    detail: This server needs an admin. Make someone else an admin first.

- code: queue_full
  status: 409
  when: Ten of the caller's messages are waiting already.
  given_by: [chat]
  example:
    detail: Ten of your messages are waiting already. Let those finish first.

- code: revert_conflict
  status: 409
  when: Later changes stand in the way, and `conflicts` lists them all.
  given_by: [revert_change_set, redo_change_set, undo, redo, revert_goal_loop, revert_seed_import]
  example:
    detail: This can't be undone cleanly, because the plan has changed since.
    conflicts:
    - {kind: changed, entity: object, entityId: 1, field: name, message: The name of Long bed changed since.}

- code: change_set_open
  status: 409
  when: A turn is still writing it, or the caller's latest action is a turn that has not ended.
  given_by: [revert_change_set, redo_change_set, undo, revert_goal_loop]
  example:
    detail: The assistant is still working on this. Wait for it, or stop it first.

- code: not_reverted
  status: 409
  when: It is in force, so there is nothing to bring back.
  given_by: [redo_change_set]
  example:
    detail: This is not undone, so there is nothing to redo.

- code: photo_in_use
  status: 409
  when: A journal entry or the backdrop still names the photo.
  given_by: [erase_photo]
  example:
    detail: This photo is in the journal or under the plan. Take it out first.

- code: already_reverted
  status: 409
  when: It stands undone already.
  given_by: [revert_change_set]
  example:
    detail: This has been undone already.

- code: nothing_to_undo
  status: 409
  when: No change is left to take back.
  given_by: [undo, revert_goal_loop]
  example:
    detail: There is nothing of yours to undo.

- code: nothing_to_redo
  status: 409
  when: The caller has undone nothing since their last change.
  given_by: [redo]
  example:
    detail: There is nothing of yours to redo.

- code: goal_loop_active
  status: 409
  when: That can't be done to an active loop.
  given_by: [control_goal_loop, revert_goal_loop]
  example:
    detail: The goal loop is active. Stop it first.

- code: goal_loop_paused
  status: 409
  when: That can't be done to a paused loop.
  given_by: [control_goal_loop]
  example:
    detail: The goal loop is paused. Stop it first.

- code: goal_loop_ended
  status: 409
  when: That can't be done to a loop that has ended.
  given_by: [control_goal_loop]
  example:
    detail: The goal loop has ended.

- code: goal_loop_no_budget
  status: 409
  when: The loop has no continuations left to resume with.
  given_by: [control_goal_loop]
  example:
    detail: The goal loop is paused, and has no continuations left. Raise its cap first.

- code: goal_loop_off
  status: 409
  when: The caller's `goalLoop` setting is off.
  given_by: [control_goal_loop]
  example:
    detail: The goal loop is switched off. Switch it on in Settings first.

- code: goal_loop_unreadable
  status: 409
  when: The loop's stored record is damaged.
  given_by: [get_goal_loop, control_goal_loop, revert_goal_loop]
  example:
    detail: This goal loop's record can't be read, so it is left as it is. The server's log says more.

- code: too_large
  status: 413
  when: The body is past the limit that `detail` names.
  given_by: [body]
  example:
    detail: A JSON body is at most 8 MB.

- code: compressed_body
  status: 415
  when: The request has a `Content-Encoding`.
  given_by: [body]
  example:
    detail: Send the body as it is, with no Content-Encoding.

- code: not_json
  status: 415
  when: The body was not sent as `application/json`.
  given_by: [json]
  example:
    detail: Send the body as application/json.

- code: invalid
  status: 422
  when: A value is missing, unknown or past a limit, and `errors` has a message for each.
  given_by: [body, query]
  example:
    detail: 'name: is required'
    errors: {name: is required}

- code: too_many_attempts
  status: 429
  when: Too many attempts have failed for that email, or from that address.
  given_by: [register_account, log_in, change_password, change_email, link_pending_identity, unlink_identity]
  example:
    detail: Too many failed attempts. Try again in 15 min.

- code: internal
  status: 500
  when: A fault of the server. The cause goes to its log alone.
  given_by: [any]
  except: [start_oidc_login]
  example:
    detail: Something went wrong on the server. Its log says more.

- code: unavailable
  status: 503
  when: The database is down, or the disk is full. Try again after `Retry-After`.
  given_by: [any]
  except: [start_oidc_login, finish_oidc_login]
  example:
    detail: The server can't reach its database, or its disk is full. Try again shortly.

- code: provider_unavailable
  status: 503
  when: The identity provider is needed, and can't be reached.
  given_by: [closed]
  example:
    detail: The identity provider can't be used just now.

- code: misconfigured
  status: 503
  when: The identity provider is needed, and doesn't fit the server's settings.
  given_by: [closed]
  example:
    detail: The identity provider can't be used just now.
