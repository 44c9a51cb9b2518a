openapi: 3.1.0
info:
  title: Pansy
  description: A garden planner. Lengths are centimetres; +x is east and -y is north.
  license:
    name: MIT
    identifier: MIT
  version: 0.1.0
paths:
  /api/v1/admin/invitations:
    get:
      tags:
      - admin
      summary: List the invitations to the server that are still to be used.
      operationId: list_server_invitations
      responses:
        '200':
          description: The invitations.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Invitation'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - admin
      summary: Make a link that lets one person make an account.
      operationId: invite_to_server
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewServerInvitation'
        required: true
      responses:
        '201':
          description: The invitation, with its link.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedInvitation'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/invitations/{id}:
    delete:
      tags:
      - admin
      summary: Withdraw an invitation to the server.
      operationId: withdraw_server_invitation
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Withdrawn.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/users:
    get:
      tags:
      - admin
      summary: List every account.
      operationId: list_users
      responses:
        '200':
          description: The accounts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_User'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/admin/users/{id}:
    delete:
      tags:
      - admin
      summary: Delete an account, and the gardens that no one else belongs to, for good.
      description: A shared garden that only it owned passes to the member with the highest role.
      operationId: delete_user
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Deleted.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - admin
      summary: Make someone an admin, or no longer one.
      operationId: update_user
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdminPatch'
        required: true
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/agent/chat:
    post:
      tags:
      - assistant
      summary: Send the assistant a message.
      description: The turn is one change set, and goes on if the client leaves.
      operationId: chat
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChatRequest'
        required: true
      responses:
        '200':
          description: The turn, as server-sent events.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/ChatEvent'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/agent/conversations/{gardenId}:
    get:
      tags:
      - assistant
      summary: Get the caller's conversation about a garden.
      operationId: get_conversation
      parameters:
      - name: gardenId
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The conversation.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Conversation'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - assistant
      summary: Clear the caller's conversation, and stop its turns and its goal loop. Their changes stay.
      operationId: clear_conversation
      parameters:
      - name: gardenId
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Cleared.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/agent/goal-loops/{gardenId}:
    get:
      tags:
      - assistant
      summary: Get the caller's goal loop in a garden. With none, it is a 404.
      operationId: get_goal_loop
      parameters:
      - name: gardenId
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The loop.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoalLoop'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/agent/goal-loops/{gardenId}/control:
    post:
      tags:
      - assistant
      summary: Pause, resume, stop or dismiss a goal loop, or raise its cap.
      description: An action that doesn't fit is a 409 that names the state. Repeating `pause` or `resume` is harmless.
      operationId: control_goal_loop
      parameters:
      - name: gardenId
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoopControl'
        required: true
      responses:
        '200':
          description: The loop.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GoalLoop'
        '204':
          description: Dismissed.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/agent/goal-loops/{gardenId}/revert:
    post:
      tags:
      - history
      summary: Revert all the turns of a paused or ended goal loop, as one change set.
      operationId: revert_goal_loop
      parameters:
      - name: gardenId
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevertRequest'
        required: true
      responses:
        '200':
          description: The new change set.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reverted'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/agent/runs/{id}:
    get:
      tags:
      - assistant
      summary: Get the record of one of the caller's turns.
      operationId: get_run
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The run.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Run'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/agent/runs/{id}/stop:
    post:
      tags:
      - assistant
      summary: Stop a turn, keeping its work.
      description: Stopping one of a goal loop's turns pauses the loop. Stopping one that has ended is harmless.
      operationId: stop_run
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: It will change nothing more.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/auth/login:
    post:
      tags:
      - accounts
      summary: Sign in with a password.
      description: After too many wrong ones it is a 429, with `Retry-After`.
      operationId: log_in
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
        required: true
      responses:
        '200':
          description: The account, with its login cookie.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/auth/logout:
    post:
      tags:
      - accounts
      summary: Sign out.
      operationId: log_out
      responses:
        '204':
          description: The login no longer works.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/auth/logout-everywhere:
    post:
      tags:
      - accounts
      summary: End every login of the caller's. API tokens keep working.
      operationId: log_out_everywhere
      responses:
        '204':
          description: No login works any longer.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/auth/oidc/callback:
    get:
      tags:
      - accounts
      summary: Take the browser back from the identity provider.
      operationId: finish_oidc_login
      parameters:
      - name: state
        in: query
        required: false
        schema:
          type: string
      - name: code
        in: query
        required: false
        schema:
          type: string
      - name: iss
        in: query
        required: false
        schema:
          type: string
      - name: error
        in: query
        required: false
        schema:
          type: string
      - name: error_description
        in: query
        required: false
        schema:
          type: string
      responses:
        '303':
          description: To the page first asked for, with the login cookie; or to `login?error=` with a code.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/auth/oidc/link:
    post:
      tags:
      - accounts
      summary: Begin linking the caller's account to an identity at the provider.
      operationId: start_oidc_link
      responses:
        '200':
          description: The way there, with a cookie.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkStart'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/auth/oidc/login:
    get:
      tags:
      - accounts
      summary: Send the browser to the identity provider.
      operationId: start_oidc_login
      parameters:
      - name: returnTo
        in: query
        description: The page to come back to, as a path under the base URL. Another site's is ignored.
        required: false
        schema:
          type: string
      - name: invite
        in: query
        description: The token of an invitation, or of the first-run link.
        required: false
        schema:
          type: string
      responses:
        '303':
          description: To the provider, or to `login?error=` with a code.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/auth/register:
    post:
      tags:
      - accounts
      summary: Make an account, and sign in.
      operationId: register_account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewUser'
        required: true
      responses:
        '201':
          description: The account, with its login cookie.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/capabilities:
    get:
      tags:
      - accounts
      summary: Say what this server offers.
      operationId: get_capabilities
      responses:
        '200':
          description: Its capabilities.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Capabilities'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/change-sets/{id}:
    get:
      tags:
      - history
      summary: Get a change set with its revisions.
      operationId: get_change_set
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The change set.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangeSetDetail'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/change-sets/{id}/revert:
    post:
      tags:
      - history
      summary: Revert a change set. Reverting a revert is redo.
      description: Conflicts are a 409 `revert_conflict` that lists them all, unless `onConflict` says otherwise.
      operationId: revert_change_set
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevertRequest'
        required: true
      responses:
        '200':
          description: The new change set.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reverted'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens:
    get:
      tags:
      - gardens
      summary: List the caller's gardens.
      operationId: list_gardens
      responses:
        '200':
          description: The gardens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_GardenView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - gardens
      summary: Make an empty garden, owned by the caller.
      operationId: create_garden
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGarden'
        required: true
      responses:
        '201':
          description: The garden.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GardenView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/sample:
    post:
      tags:
      - plan
      summary: Make a sample garden with planted beds.
      operationId: create_sample_garden
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SampleRequest'
        required: true
      responses:
        '201':
          description: The garden.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GardenView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}:
    get:
      tags:
      - gardens
      summary: Get a garden.
      operationId: get_garden
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The garden.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GardenView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - gardens
      summary: Delete a garden and its history, for good.
      operationId: delete_garden
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Deleted.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - plan
      summary: Change a garden.
      operationId: update_garden
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GardenPatch'
        required: true
      responses:
        '200':
          description: The garden.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GardenView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/batch:
    post:
      tags:
      - plan
      summary: Run several operations, all or none, as one change set.
      operationId: run_batch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
        required: true
      responses:
        '200':
          description: What each made.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResult'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/checks:
    get:
      tags:
      - plan
      summary: List the plan's problems, errors first.
      operationId: list_checks
      parameters:
      - name: date
        in: query
        description: Only this day; by default, every day from today on.
        required: false
        schema:
          type: string
          format: date
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The problems.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Check'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/events:
    get:
      tags:
      - history
      summary: Follow a garden as it changes.
      description: |-
        The events are `change` (ChangeEvent, with its `seq` as the id), `reset` (ResetEvent), and the
        caller's own `run` (RunEvent) and `goal_loop` (GoalLoopEvent), which are not replayed.
      operationId: garden_events
      parameters:
      - name: since
        in: query
        description: The last `seq` seen. A `Last-Event-ID` header comes first; with neither, the stream starts now.
        required: false
        schema:
          type: integer
          format: int64
      - name: Last-Event-ID
        in: header
        description: The last `seq` seen.
        required: false
        schema:
          type:
          - integer
          - 'null'
          format: int64
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: Server-sent events.
          content:
            text/event-stream:
              schema:
                type: string
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/full:
    get:
      tags:
      - plan
      summary: Get the whole plan of a day, or of a range of days.
      operationId: get_full_garden
      parameters:
      - name: date
        in: query
        description: One day.
        required: false
        schema:
          type: string
          format: date
      - name: from
        in: query
        description: The first day of a range; with no `to`, every day from then on.
        required: false
        schema:
          type: string
          format: date
      - name: to
        in: query
        description: The last day of a range; with no `from`, every day until then.
        required: false
        schema:
          type: string
          format: date
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The plan, with an ETag.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FullGarden'
        '304':
          description: It is as the If-None-Match tag has it.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/history:
    get:
      tags:
      - history
      summary: List a garden's change sets, newest first.
      operationId: list_history
      parameters:
      - name: cursor
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 50 by default, and 200 at most.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: One page.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_ChangeSet'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/invitations:
    get:
      tags:
      - members
      summary: List a garden's invitations that are still to be used.
      operationId: list_garden_invitations
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The invitations.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Invitation'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - members
      summary: Make a link that lets one person into a garden, with a new account if need be.
      operationId: invite_to_garden
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGardenInvitation'
        required: true
      responses:
        '201':
          description: The invitation, with its link.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedInvitation'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/invitations/{invitationId}:
    delete:
      tags:
      - members
      summary: Withdraw an invitation to a garden.
      operationId: withdraw_garden_invitation
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/GardenId'
      - name: invitationId
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/InvitationId'
      responses:
        '204':
          description: Withdrawn.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/members:
    get:
      tags:
      - members
      summary: List a garden's members.
      operationId: list_members
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The members.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Member'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - members
      summary: Add a member by the email of their account.
      operationId: add_member
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
        required: true
      responses:
        '201':
          description: The member.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/members/{userId}:
    delete:
      tags:
      - members
      summary: Remove a member, or leave.
      operationId: remove_member
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/GardenId'
      - name: userId
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/UserId'
      responses:
        '204':
          description: Removed.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - members
      summary: Change a member's role.
      operationId: update_member
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/GardenId'
      - name: userId
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/UserId'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberPatch'
        required: true
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/objects:
    post:
      tags:
      - objects
      summary: Add an object to a garden.
      operationId: create_object
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewObject'
        required: true
      responses:
        '201':
          description: The object.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GardenObject'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/public-link:
    get:
      tags:
      - members
      summary: Say whether a garden has a public link.
      operationId: get_public_link
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: Its status.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLinkStatus'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - members
      summary: Make a link that shows the plan to anyone, in place of any earlier one.
      operationId: create_public_link
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '201':
          description: The link.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - members
      summary: Revoke a garden's public link.
      operationId: revoke_public_link
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: It has none now.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/redo:
    post:
      tags:
      - history
      summary: Revert the caller's newest undo, if they have done nothing since.
      operationId: redo
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevertRequest'
        required: true
      responses:
        '200':
          description: The new change set.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reverted'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/transfer:
    post:
      tags:
      - members
      summary: Make another member an owner, and the caller an editor.
      operationId: transfer_ownership
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Transfer'
        required: true
      responses:
        '200':
          description: The members.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Member'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/undo:
    post:
      tags:
      - history
      summary: Revert the caller's newest change made in the app or by the assistant.
      operationId: undo
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevertRequest'
        required: true
      responses:
        '200':
          description: The new change set.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reverted'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/invitations/accept:
    post:
      tags:
      - members
      summary: Use a link with the caller's account.
      operationId: accept_invitation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationToken'
        required: true
      responses:
        '200':
          description: Where it led.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AcceptedInvitation'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/invitations/preview:
    post:
      tags:
      - members
      summary: Say what a link is for, without using it.
      operationId: preview_invitation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationToken'
        required: true
      responses:
        '200':
          description: What it offers.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPreview'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/me:
    get:
      tags:
      - accounts
      summary: Get the caller's profile.
      operationId: get_me
      responses:
        '200':
          description: The profile.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - accounts
      summary: Delete the caller's account, and the gardens that no one else belongs to, for good.
      description: It is a 409 while they are the last owner of a shared garden, or the last admin of other people.
      operationId: delete_me
      responses:
        '204':
          description: Deleted.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - accounts
      summary: Change the caller's profile.
      operationId: update_me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserPatch'
        required: true
      responses:
        '200':
          description: The profile.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/password:
    post:
      tags:
      - accounts
      summary: Change the caller's password, and end their other logins.
      operationId: change_password
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
        required: true
      responses:
        '204':
          description: Changed.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/objects/{id}:
    get:
      tags:
      - objects
      summary: Get an object.
      operationId: get_object
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The object.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GardenObject'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - objects
      summary: Delete an object with all its plantings.
      operationId: delete_object
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Deleted.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - objects
      summary: Change an object. Shrinking one never removes plants.
      operationId: update_object
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ObjectPatch'
        required: true
      responses:
        '200':
          description: The object.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GardenObject'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/objects/{id}/clear:
    post:
      tags:
      - plantings
      summary: End what grows in a region on a day, keeping its past.
      operationId: clear_object
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClearRequest'
        required: true
      responses:
        '200':
          description: What was ended.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cleared'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/objects/{id}/fill:
    post:
      tags:
      - plantings
      summary: Fill the free room of a region with one plant.
      description: No room is a 409 `no_room` that says what is in the way.
      operationId: fill_object
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FillRequest'
        required: true
      responses:
        '200':
          description: What a dry run would plant.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Filled'
        '201':
          description: The planting.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Filled'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/objects/{id}/plantings:
    post:
      tags:
      - plantings
      summary: Put plants at chosen spots.
      operationId: create_planting
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlanting'
        required: true
      responses:
        '201':
          description: The planting.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlantingView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/objects/{id}/replant:
    post:
      tags:
      - plantings
      summary: Clear a region and fill it, all or nothing.
      operationId: replant_object
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FillRequest'
        required: true
      responses:
        '200':
          description: What a dry run would plant.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Filled'
        '201':
          description: The planting.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Filled'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/plantings/{id}:
    get:
      tags:
      - plantings
      summary: Get a planting.
      operationId: get_planting
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The planting.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlantingView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - plantings
      summary: Delete a planting, as if it had never been.
      operationId: delete_planting
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Deleted.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      tags:
      - plantings
      summary: Move, re-date or otherwise change a planting.
      operationId: update_planting
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlantingPatch'
        required: true
      responses:
        '200':
          description: The planting.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlantingView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/plants:
    get:
      tags:
      - plants
      summary: List or search the built-in plants and the caller's own.
      operationId: list_plants
      parameters:
      - name: q
        in: query
        description: A name or synonym. Case, accents, plurals and a typo are forgiven.
        required: false
        schema:
          type: string
      - name: gardenId
        in: query
        description: Take in other members' plants that are used in this garden.
        required: false
        schema:
          $ref: '#/components/schemas/GardenId'
      responses:
        '200':
          description: The plants, best match first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Plant'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - plants
      summary: Add a plant of the caller's own.
      operationId: create_plant
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlant'
        required: true
      responses:
        '201':
          description: The plant.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plant'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/plants/{id}:
    get:
      tags:
      - plants
      summary: Get a plant.
      operationId: get_plant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The plant.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plant'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - plants
      summary: Delete a plant of the caller's own that no garden uses.
      operationId: delete_plant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Deleted.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/public/{token}:
    get:
      tags:
      - members
      summary: Get the plan that a public link shows.
      operationId: get_public_plan
      parameters:
      - name: date
        in: query
        description: One day.
        required: false
        schema:
          type: string
          format: date
      - name: from
        in: query
        description: The first day of a range; with no `to`, every day from then on.
        required: false
        schema:
          type: string
          format: date
      - name: to
        in: query
        description: The last day of a range; with no `from`, every day until then.
        required: false
        schema:
          type: string
          format: date
      - name: token
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: The plan.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicPlan'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
  /api/v1/tokens:
    get:
      tags:
      - accounts
      summary: List the caller's API tokens.
      operationId: list_tokens
      responses:
        '200':
          description: The tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_ApiToken'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - accounts
      summary: Make an API token.
      operationId: create_token
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
        required: true
      responses:
        '201':
          description: The token, with its secret.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedToken'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tokens/{id}:
    delete:
      tags:
      - accounts
      summary: Revoke an API token. Its streams end, its turns stop, and its goal loops pause.
      operationId: revoke_token
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: Revoked.
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    AcceptedInvitation:
      type: object
      required:
      - gardenId
      properties:
        gardenId:
          oneOf:
          - $ref: '#/components/schemas/GardenId'
            description: '`null` if it was to no garden.'
          - type: 'null'
    AdminPatch:
      type: object
      required:
      - admin
      properties:
        admin:
          type: boolean
      additionalProperties: false
    ApiToken:
      type: object
      description: A personal API token. Its secret is shown once and stored hashed.
      required:
      - id
      - name
      - readOnly
      - createdAt
      - lastUsedAt
      properties:
        id:
          $ref: '#/components/schemas/TokenId'
        name:
          type: string
        readOnly:
          type: boolean
        createdAt:
          type: string
          format: date-time
        lastUsedAt:
          type:
          - string
          - 'null'
          format: date-time
          description: To the nearest hour.
    Author:
      type: object
      required:
      - id
      - displayName
      properties:
        id:
          $ref: '#/components/schemas/UserId'
        displayName:
          type: string
    Batch:
      type: object
      required:
      - operations
      properties:
        summary:
          type:
          - string
          - 'null'
          description: For the history; by default it is made from what was done.
        operations:
          type: array
          items:
            $ref: '#/components/schemas/Operation'
      additionalProperties: false
    BatchResult:
      type: object
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/OperationResult'
          description: One for each operation, in order.
    Capabilities:
      type: object
      required:
      - version
      - agent
      - oidc
      - oidcName
      - localAuth
      - registration
      - setupRequired
      properties:
        version:
          type: string
        agent:
          type: boolean
          description: Whether there is an assistant. Without one its routes are 404.
        oidc:
          type: boolean
        oidcName:
          type:
          - string
          - 'null'
          description: What to call the identity provider.
        localAuth:
          type: boolean
        registration:
          $ref: '#/components/schemas/Registration'
        setupRequired:
          type: boolean
          description: Whether the first-run link in the server's log is still to be used.
    Category:
      type: string
      enum:
      - vegetable
      - herb
      - fruit
      - flower
      - nut
      - other
    Change:
      type: object
      description: Something that a change set did, in words for people. It is written with the revisions.
      required:
      - text
      - objectId
      - date
      properties:
        text:
          type: string
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        date:
          type:
          - string
          - 'null'
          format: date
          description: A day on which it can be seen on the plan.
    ChangeEvent:
      type: object
      description: 'The data of a `change` event: one transaction. The one that ends a turn has no revisions.'
      required:
      - seq
      - changeSet
      - revisions
      properties:
        seq:
          type: integer
          format: int64
        changeSet:
          $ref: '#/components/schemas/ChangeSet'
        revisions:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
    ChangeSet:
      type: object
      description: One action, which reverts in one step.
      required:
      - id
      - gardenId
      - source
      - actor
      - summary
      - status
      - agentRunId
      - goalLoopId
      - reverts
      - revertedBy
      - createdAt
      properties:
        id:
          $ref: '#/components/schemas/ChangeSetId'
        gardenId:
          $ref: '#/components/schemas/GardenId'
        source:
          $ref: '#/components/schemas/Source'
        actor:
          $ref: '#/components/schemas/Author'
        summary:
          type: string
        status:
          $ref: '#/components/schemas/ChangeSetStatus'
        agentRunId:
          oneOf:
          - $ref: '#/components/schemas/RunId'
          - type: 'null'
        goalLoopId:
          oneOf:
          - $ref: '#/components/schemas/GoalLoopId'
          - type: 'null'
        reverts:
          oneOf:
          - $ref: '#/components/schemas/ChangeSetId'
            description: The change set that this one is the inverse of.
          - type: 'null'
        revertedBy:
          oneOf:
          - $ref: '#/components/schemas/ChangeSetId'
            description: Set for as long as this one stands undone.
          - type: 'null'
        createdAt:
          type: string
          format: date-time
    ChangeSetDetail:
      allOf:
      - $ref: '#/components/schemas/ChangeSet'
      - type: object
        required:
        - changes
        - revisions
        properties:
          changes:
            type: array
            items:
              $ref: '#/components/schemas/Change'
          revisions:
            type: array
            items:
              $ref: '#/components/schemas/Revision'
    ChangeSetId:
      type: integer
      format: int64
    ChangeSetStatus:
      type: string
      description: '`open` while a turn is still writing; `partial` when it was cut short.'
      enum:
      - open
      - complete
      - partial
    ChatEvent:
      oneOf:
      - type: object
        description: '`started`'
        required:
        - runId
        properties:
          runId:
            $ref: '#/components/schemas/RunId'
      - type: object
        description: '`text`'
        required:
        - delta
        properties:
          delta:
            type: string
      - type: object
        description: '`text_reset`: a model call failed in mid-reply, and this is the turn''s text that stands.'
        required:
        - text
        properties:
          text:
            type: string
      - type: object
        description: '`tool_call`'
        required:
        - name
        - arguments
        properties:
          name:
            type: string
          arguments: {}
      - type: object
        description: '`tool_result`'
        required:
        - name
        - ok
        - summary
        properties:
          name:
            type: string
          ok:
            type: boolean
          summary:
            type: string
      - $ref: '#/components/schemas/Done'
        description: '`done`'
      - $ref: '#/components/schemas/TurnError'
        description: '`error`'
      description: The data of each event of a turn's stream. One `done` or one `error` ends it.
    ChatMessage:
      type: object
      required:
      - id
      - role
      - text
      - runId
      - changeSetId
      - undone
      - failed
      - stopReason
      - steps
      - createdAt
      properties:
        id:
          $ref: '#/components/schemas/MessageId'
        role:
          $ref: '#/components/schemas/Speaker'
        text:
          type: string
        runId:
          $ref: '#/components/schemas/RunId'
        changeSetId:
          oneOf:
          - $ref: '#/components/schemas/ChangeSetId'
            description: On a reply that changed something.
          - type: 'null'
        undone:
          type: boolean
          description: Whether that change set stands reverted.
        failed:
          type: boolean
          description: Whether the text is an error, not the model's words.
        stopReason:
          oneOf:
          - $ref: '#/components/schemas/StopReason'
          - type: 'null'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        createdAt:
          type: string
          format: date-time
    ChatRequest:
      type: object
      required:
      - gardenId
      - message
      properties:
        gardenId:
          $ref: '#/components/schemas/GardenId'
        message:
          type: string
        viewDate:
          type:
          - string
          - 'null'
          format: date
          description: The day that the plan on screen shows.
        selectedObjectIds:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/ObjectId'
          description: What is selected on screen, so that "this bed" means something.
      additionalProperties: false
    Check:
      type: object
      required:
      - kind
      - severity
      - message
      - objectId
      - otherObjectId
      - plantingId
      properties:
        kind:
          $ref: '#/components/schemas/CheckKind'
        severity:
          $ref: '#/components/schemas/Severity'
        message:
          type: string
        objectId:
          $ref: '#/components/schemas/ObjectId'
        otherObjectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
            description: What it overlaps.
          - type: 'null'
        plantingId:
          oneOf:
          - $ref: '#/components/schemas/PlantingId'
          - type: 'null'
    CheckKind:
      type: string
      enum:
      - crowding
      - outside
      - overlap
    ClearRequest:
      type: object
      properties:
        date:
          type:
          - string
          - 'null'
          format: date
          description: Today by default.
        plantId:
          oneOf:
          - $ref: '#/components/schemas/PlantId'
            description: Only this plant.
          - type: 'null'
        region:
          oneOf:
          - $ref: '#/components/schemas/Region'
          - type: 'null'
      additionalProperties: false
    Cleared:
      type: object
      required:
      - count
      - plantingIds
      properties:
        count:
          type: integer
          description: How many plants were ended.
          minimum: 0
        plantingIds:
          type: array
          items:
            $ref: '#/components/schemas/PlantingId'
          description: The plantings that they were part of.
    Conflict:
      type: object
      required:
      - kind
      - entity
      - entityId
      - field
      - message
      properties:
        kind:
          $ref: '#/components/schemas/ConflictKind'
        entity:
          $ref: '#/components/schemas/EntityKind'
        entityId:
          type: integer
          format: int64
        field:
          type:
          - string
          - 'null'
        message:
          type: string
    ConflictKind:
      type: string
      description: |-
        `changed`: a field has changed since. `children`: a row to remove has gained children.
        `missing`: the row or its parent is gone. `invalid`: the row would break a rule.
        `replanted`: a planting would return to ground that has been planted since.
      enum:
      - changed
      - children
      - missing
      - invalid
      - replanted
    Conversation:
      type: object
      required:
      - items
      - next
      - runs
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ChatMessage'
          description: Oldest first.
        next:
          type:
          - string
          - 'null'
          description: 'Always `null`: a conversation is capped, and comes whole.'
        runs:
          type: array
          items:
            $ref: '#/components/schemas/Run'
          description: Turns that are waiting or running, and so are not in `items` yet.
    CreatedInvitation:
      allOf:
      - $ref: '#/components/schemas/Invitation'
      - $ref: '#/components/schemas/Link'
    CreatedToken:
      allOf:
      - $ref: '#/components/schemas/ApiToken'
      - type: object
        required:
        - token
        properties:
          token:
            type: string
            description: The secret. It is shown only this once.
    Credentials:
      type: object
      required:
      - email
      - password
      properties:
        email:
          type: string
        password:
          type: string
    Done:
      type: object
      required:
      - runId
      - reply
      - changeSetId
      - truncated
      - stopReason
      - warning
      properties:
        runId:
          $ref: '#/components/schemas/RunId'
        reply:
          type: string
          description: The turn's whole text.
        changeSetId:
          oneOf:
          - $ref: '#/components/schemas/ChangeSetId'
          - type: 'null'
        truncated:
          type: boolean
          description: Whether it stopped early.
        stopReason:
          $ref: '#/components/schemas/StopReason'
        warning:
          type:
          - string
          - 'null'
    EntityKind:
      type: string
      enum:
      - garden
      - object
      - planting
    FillRequest:
      type: object
      required:
      - plantId
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        region:
          oneOf:
          - $ref: '#/components/schemas/Region'
            description: '`all` by default.'
          - type: 'null'
        layout:
          oneOf:
          - $ref: '#/components/schemas/Layout'
          - type: 'null'
        spacingCm:
          type:
          - number
          - 'null'
          format: double
          description: In place of the plant's own; along the row for `rows`.
        count:
          type:
          - integer
          - 'null'
          description: At most this many plants.
          minimum: 0
        date:
          type:
          - string
          - 'null'
          format: date
          description: The day of planting; today by default.
        until:
          type:
          - string
          - 'null'
          format: date
          description: Becomes the planting's `removedOn`.
        dryRun:
          type:
          - boolean
          - 'null'
          description: Answer as the fill would, with the id 0, and change nothing.
      additionalProperties: false
    Filled:
      allOf:
      - $ref: '#/components/schemas/PlantingView'
      - type: object
        required:
        - warnings
        properties:
          warnings:
            type: array
            items:
              type: string
            description: Such as being out of season, or having ended last season's annuals.
      description: The planting that a fill made.
    Frost:
      type: string
      enum:
      - hardy
      - halfHardy
      - tender
    FullGarden:
      type: object
      description: Everything needed to draw a garden.
      required:
      - garden
      - seq
      - today
      - objects
      - plantings
      - plants
      properties:
        garden:
          $ref: '#/components/schemas/GardenView'
        seq:
          type: integer
          format: int64
          description: Pass it to the event stream to hear of every later change.
        today:
          type: string
          format: date
          description: In the garden's time zone.
        objects:
          type: array
          items:
            $ref: '#/components/schemas/GardenObject'
          description: From the bottom of the stack up.
        plantings:
          type: array
          items:
            $ref: '#/components/schemas/PlantingView'
        plants:
          type: array
          items:
            $ref: '#/components/schemas/Plant'
          description: The plants of those plantings.
    Garden:
      type: object
      description: Its origin is the north-west corner; `+x` is east and `-y` is north.
      required:
      - id
      - name
      - widthCm
      - heightCm
      - units
      - timeZone
      - latitude
      - longitude
      - lastFrost
      - firstFrost
      properties:
        id:
          $ref: '#/components/schemas/GardenId'
        name:
          type: string
        widthCm:
          type: number
          format: double
        heightCm:
          type: number
          format: double
        units:
          $ref: '#/components/schemas/Units'
        timeZone:
          type: string
          description: An IANA name. It decides which day "today" is.
        latitude:
          type:
          - number
          - 'null'
          format: double
        longitude:
          type:
          - number
          - 'null'
          format: double
        lastFrost:
          type:
          - string
          - 'null'
          description: The usual last frost of spring, as `MM-DD`.
        firstFrost:
          type:
          - string
          - 'null'
          description: The usual first frost of autumn, as `MM-DD`.
    GardenId:
      type: integer
      format: int64
    GardenObject:
      type: object
      description: Its local frame has its origin at `xCm`, `yCm` and turns with it.
      required:
      - id
      - gardenId
      - name
      - kind
      - shape
      - xCm
      - yCm
      - widthCm
      - heightCm
      - rotationDeg
      - elevationCm
      - points
      - zIndex
      - color
      - notes
      - removedOn
      properties:
        id:
          $ref: '#/components/schemas/ObjectId'
        gardenId:
          $ref: '#/components/schemas/GardenId'
        name:
          type: string
        kind:
          $ref: '#/components/schemas/ObjectKind'
        shape:
          $ref: '#/components/schemas/Shape'
        xCm:
          type: number
          format: double
        yCm:
          type: number
          format: double
        widthCm:
          type: number
          format: double
        heightCm:
          type: number
          format: double
        rotationDeg:
          type: number
          format: double
          description: Clockwise.
        elevationCm:
          type: number
          format: double
          description: How tall it is.
        points:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: number
              format: double
          description: A polygon's corners as `[x, y]` in the local frame. Its size follows from them.
        zIndex:
          type: integer
          format: int32
          description: Higher is drawn on top.
        color:
          type:
          - string
          - 'null'
        notes:
          type: string
        removedOn:
          type:
          - string
          - 'null'
          format: date
          description: The day it was taken out. It keeps its past.
    GardenPatch:
      type: object
      properties:
        name:
          type: string
        widthCm:
          type: number
          format: double
        heightCm:
          type: number
          format: double
        units:
          $ref: '#/components/schemas/Units'
        timeZone:
          type: string
        latitude:
          type:
          - number
          - 'null'
          format: double
        longitude:
          type:
          - number
          - 'null'
          format: double
        lastFrost:
          type:
          - string
          - 'null'
        firstFrost:
          type:
          - string
          - 'null'
      additionalProperties: false
    GardenView:
      allOf:
      - $ref: '#/components/schemas/Garden'
      - type: object
        required:
        - role
        properties:
          role:
            $ref: '#/components/schemas/Role'
      description: A garden, and the caller's role in it.
    GoalLoop:
      allOf:
      - $ref: '#/components/schemas/LoopStatus'
      - type: object
        required:
        - id
        - gardenId
        - goal
        - loopPrompt
        - summary
        - verified
        - checks
        - runId
        - turns
        properties:
          id:
            $ref: '#/components/schemas/GoalLoopId'
          gardenId:
            $ref: '#/components/schemas/GardenId'
          goal:
            type: string
          loopPrompt:
            type: string
          summary:
            type:
            - string
            - 'null'
            description: The model's account, once it has completed the loop.
          verified:
            type: boolean
            description: Whether it ended as done with checks of its own to pass.
          checks:
            type: array
            items:
              $ref: '#/components/schemas/LoopCheck'
            description: 'Its own, then the one that every loop has: that it has added no error.'
          runId:
            oneOf:
            - $ref: '#/components/schemas/RunId'
              description: The conversation's turn that is running, or else the next to run. An active loop always has one.
            - type: 'null'
          turns:
            type: array
            items:
              $ref: '#/components/schemas/LoopTurn'
            description: 'Oldest first: the turn that started it, its continuations, and messages that steered it.'
    GoalLoopEvent:
      type: object
      description: 'The data of a `goal_loop` event: the caller''s loop, or one of its turns, has moved on.'
      required:
      - id
      - status
      properties:
        id:
          $ref: '#/components/schemas/GoalLoopId'
        status:
          oneOf:
          - $ref: '#/components/schemas/LoopStatus'
            description: '`null` once it is dismissed.'
          - type: 'null'
    GoalLoopId:
      type: integer
      format: int64
    Icon:
      type: string
      description: The growth form, which chooses the glyph on the plan.
      enum:
      - rosette
      - blades
      - fronds
      - vine
      - bush
      - tree
    Invitation:
      type: object
      description: To a garden with a role, or with neither to the server alone. It works once.
      required:
      - id
      - gardenId
      - role
      - createdBy
      - createdAt
      - expiresAt
      properties:
        id:
          $ref: '#/components/schemas/InvitationId'
        gardenId:
          oneOf:
          - $ref: '#/components/schemas/GardenId'
          - type: 'null'
        role:
          oneOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        createdBy:
          $ref: '#/components/schemas/UserId'
        createdAt:
          type: string
          format: date-time
        expiresAt:
          type: string
          format: date-time
    InvitationId:
      type: integer
      format: int64
    InvitationPreview:
      type: object
      description: What whoever holds a link may know before they use it.
      required:
      - firstRun
      - gardenName
      - role
      - invitedBy
      - canRegister
      properties:
        firstRun:
          type: boolean
          description: Whether it is the link that makes the first admin.
        gardenName:
          type:
          - string
          - 'null'
        role:
          oneOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        invitedBy:
          type:
          - string
          - 'null'
        canRegister:
          type: boolean
          description: Whether a new account may be made with it.
    InvitationToken:
      type: object
      required:
      - token
      properties:
        token:
          type: string
      additionalProperties: false
    Layout:
      type: string
      description: '`auto` is whichever of `square` and `hex` holds more; `rows` follows the seed packet.'
      enum:
      - auto
      - square
      - hex
      - rows
    LifeCycle:
      type: string
      description: Biennial crops are harvested in their first year, so they end as annuals do.
      enum:
      - annual
      - biennial
      - perennial
    Link:
      type: object
      description: A secret link. Only its hash is stored, so it is shown only this once.
      required:
      - url
      - token
      properties:
        url:
          type: string
        token:
          type: string
    LinkStart:
      type: object
      required:
      - url
      properties:
        url:
          type: string
          description: Where to send the browser. It comes back to the settings page.
    List_ApiToken:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: A personal API token. Its secret is shown once and stored hashed.
            required:
            - id
            - name
            - readOnly
            - createdAt
            - lastUsedAt
            properties:
              id:
                $ref: '#/components/schemas/TokenId'
              name:
                type: string
              readOnly:
                type: boolean
              createdAt:
                type: string
                format: date-time
              lastUsedAt:
                type:
                - string
                - 'null'
                format: date-time
                description: To the nearest hour.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_ChangeSet:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: One action, which reverts in one step.
            required:
            - id
            - gardenId
            - source
            - actor
            - summary
            - status
            - agentRunId
            - goalLoopId
            - reverts
            - revertedBy
            - createdAt
            properties:
              id:
                $ref: '#/components/schemas/ChangeSetId'
              gardenId:
                $ref: '#/components/schemas/GardenId'
              source:
                $ref: '#/components/schemas/Source'
              actor:
                $ref: '#/components/schemas/Author'
              summary:
                type: string
              status:
                $ref: '#/components/schemas/ChangeSetStatus'
              agentRunId:
                oneOf:
                - $ref: '#/components/schemas/RunId'
                - type: 'null'
              goalLoopId:
                oneOf:
                - $ref: '#/components/schemas/GoalLoopId'
                - type: 'null'
              reverts:
                oneOf:
                - $ref: '#/components/schemas/ChangeSetId'
                  description: The change set that this one is the inverse of.
                - type: 'null'
              revertedBy:
                oneOf:
                - $ref: '#/components/schemas/ChangeSetId'
                  description: Set for as long as this one stands undone.
                - type: 'null'
              createdAt:
                type: string
                format: date-time
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_Check:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - kind
            - severity
            - message
            - objectId
            - otherObjectId
            - plantingId
            properties:
              kind:
                $ref: '#/components/schemas/CheckKind'
              severity:
                $ref: '#/components/schemas/Severity'
              message:
                type: string
              objectId:
                $ref: '#/components/schemas/ObjectId'
              otherObjectId:
                oneOf:
                - $ref: '#/components/schemas/ObjectId'
                  description: What it overlaps.
                - type: 'null'
              plantingId:
                oneOf:
                - $ref: '#/components/schemas/PlantingId'
                - type: 'null'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_GardenView:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Garden'
            - type: object
              required:
              - role
              properties:
                role:
                  $ref: '#/components/schemas/Role'
            description: A garden, and the caller's role in it.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_Invitation:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: To a garden with a role, or with neither to the server alone. It works once.
            required:
            - id
            - gardenId
            - role
            - createdBy
            - createdAt
            - expiresAt
            properties:
              id:
                $ref: '#/components/schemas/InvitationId'
              gardenId:
                oneOf:
                - $ref: '#/components/schemas/GardenId'
                - type: 'null'
              role:
                oneOf:
                - $ref: '#/components/schemas/Role'
                - type: 'null'
              createdBy:
                $ref: '#/components/schemas/UserId'
              createdAt:
                type: string
                format: date-time
              expiresAt:
                type: string
                format: date-time
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_Member:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - userId
            - email
            - displayName
            - role
            properties:
              userId:
                $ref: '#/components/schemas/UserId'
              email:
                type:
                - string
                - 'null'
              displayName:
                type: string
              role:
                $ref: '#/components/schemas/Role'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_Plant:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - id
            - ownerId
            - name
            - synonyms
            - category
            - spacingCm
            - inRowCm
            - rowSpacingCm
            - color
            - icon
            - lifeCycle
            - daysToMaturity
            - harvestDays
            - latinName
            - family
            - frost
            - sowing
            - vendor
            - sourceUrl
            properties:
              id:
                $ref: '#/components/schemas/PlantId'
              ownerId:
                oneOf:
                - $ref: '#/components/schemas/UserId'
                  description: '`null` for a built-in plant.'
                - type: 'null'
              name:
                type: string
              synonyms:
                type: array
                items:
                  type: string
              category:
                $ref: '#/components/schemas/Category'
              spacingCm:
                type: number
                format: double
                description: Its distance all round in a bed.
              inRowCm:
                type:
                - number
                - 'null'
                format: double
                description: The seed packet's two figures, which the `rows` layout uses.
              rowSpacingCm:
                type:
                - number
                - 'null'
                format: double
              color:
                type: string
              icon:
                $ref: '#/components/schemas/Icon'
              lifeCycle:
                $ref: '#/components/schemas/LifeCycle'
              daysToMaturity:
                type:
                - integer
                - 'null'
                format: int32
                minimum: 0
              harvestDays:
                type:
                - integer
                - 'null'
                format: int32
                description: How long it crops once mature.
                minimum: 0
              latinName:
                type:
                - string
                - 'null'
              family:
                type:
                - string
                - 'null'
              frost:
                oneOf:
                - $ref: '#/components/schemas/Frost'
                - type: 'null'
              sowing:
                $ref: '#/components/schemas/Sowing'
              vendor:
                type:
                - string
                - 'null'
              sourceUrl:
                type:
                - string
                - 'null'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_User:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - id
            - email
            - displayName
            - admin
            - goalLoop
            - hasPassword
            - linked
            properties:
              id:
                $ref: '#/components/schemas/UserId'
              email:
                type:
                - string
                - 'null'
                description: '`null` if the identity provider gave none that was verified and not in use.'
              displayName:
                type: string
              admin:
                type: boolean
              goalLoop:
                type: boolean
                description: Whether the assistant may start a goal loop. Switching it off pauses any that is active.
              hasPassword:
                type: boolean
              linked:
                type: boolean
                description: Whether it has an identity at the provider.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    LoopAction:
      type: string
      enum:
      - pause
      - resume
      - stop
      - raiseCap
      - dismiss
    LoopCheck:
      type: object
      description: One of a loop's checks, as the plan stands now.
      required:
      - text
      - holds
      - detail
      properties:
        text:
          type: string
          description: What must hold.
        holds:
          type: boolean
        detail:
          type:
          - string
          - 'null'
          description: What fails.
    LoopControl:
      type: object
      required:
      - action
      properties:
        action:
          $ref: '#/components/schemas/LoopAction'
      additionalProperties: false
    LoopReason:
      type: string
      description: '`done`, `blocked` and `cancelled` are why a loop ended; the others are why it paused.'
      enum:
      - user
      - cap
      - error
      - stalled
      - interrupted
      - done
      - blocked
      - cancelled
    LoopState:
      type: string
      enum:
      - active
      - paused
      - ended
    LoopStatus:
      type: object
      description: Where a loop stands.
      required:
      - state
      - reason
      - continuations
      - maxContinuations
      properties:
        state:
          $ref: '#/components/schemas/LoopState'
        reason:
          oneOf:
          - $ref: '#/components/schemas/LoopReason'
            description: '`null` while it is active.'
          - type: 'null'
        continuations:
          type: integer
          format: int32
          description: How many have begun. One that failed before any tool ran is not counted.
          minimum: 0
        maxContinuations:
          type: integer
          format: int32
          minimum: 0
    LoopTurn:
      type: object
      required:
      - runId
      - continuation
      - message
      - status
      - changeSetId
      - undone
      - changes
      - changeCount
      properties:
        runId:
          $ref: '#/components/schemas/RunId'
        continuation:
          type:
          - integer
          - 'null'
          format: int32
          description: Its number; `null` for a message of the user's.
          minimum: 0
        message:
          type: string
        status:
          $ref: '#/components/schemas/RunStatus'
        changeSetId:
          oneOf:
          - $ref: '#/components/schemas/ChangeSetId'
          - type: 'null'
        undone:
          type: boolean
          description: Whether that change set stands reverted.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: The first 20.
        changeCount:
          type: integer
          minimum: 0
    Member:
      type: object
      required:
      - userId
      - email
      - displayName
      - role
      properties:
        userId:
          $ref: '#/components/schemas/UserId'
        email:
          type:
          - string
          - 'null'
        displayName:
          type: string
        role:
          $ref: '#/components/schemas/Role'
    MemberPatch:
      type: object
      required:
      - role
      properties:
        role:
          $ref: '#/components/schemas/Role'
      additionalProperties: false
    MessageId:
      type: integer
      format: int64
    NewGarden:
      type: object
      required:
      - name
      - widthCm
      - heightCm
      properties:
        name:
          type: string
        widthCm:
          type: number
          format: double
        heightCm:
          type: number
          format: double
        units:
          oneOf:
          - $ref: '#/components/schemas/Units'
          - type: 'null'
        timeZone:
          type:
          - string
          - 'null'
          description: '`UTC` by default.'
        latitude:
          type:
          - number
          - 'null'
          format: double
        longitude:
          type:
          - number
          - 'null'
          format: double
        lastFrost:
          type:
          - string
          - 'null'
        firstFrost:
          type:
          - string
          - 'null'
      additionalProperties: false
    NewGardenInvitation:
      type: object
      required:
      - role
      properties:
        role:
          $ref: '#/components/schemas/Role'
        expiresInDays:
          type:
          - integer
          - 'null'
          format: int32
          description: 7 by default, and 90 at most.
          minimum: 0
      additionalProperties: false
    NewMember:
      type: object
      required:
      - email
      - role
      properties:
        email:
          type: string
        role:
          $ref: '#/components/schemas/Role'
      additionalProperties: false
    NewObject:
      type: object
      required:
      - name
      properties:
        name:
          type: string
        kind:
          oneOf:
          - $ref: '#/components/schemas/ObjectKind'
          - type: 'null'
        shape:
          oneOf:
          - $ref: '#/components/schemas/Shape'
            description: '`polygon` when `points` are given, else `rect`.'
          - type: 'null'
        xCm:
          type:
          - number
          - 'null'
          format: double
          description: The centre. With neither coordinate, a free spot is found.
        yCm:
          type:
          - number
          - 'null'
          format: double
        widthCm:
          type:
          - number
          - 'null'
          format: double
          description: Needed unless the shape is a polygon, whose size follows from its corners.
        heightCm:
          type:
          - number
          - 'null'
          format: double
        rotationDeg:
          type:
          - number
          - 'null'
          format: double
        elevationCm:
          type:
          - number
          - 'null'
          format: double
        points:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: number
              format: double
        zIndex:
          type:
          - integer
          - 'null'
          format: int32
        color:
          type:
          - string
          - 'null'
        notes:
          type:
          - string
          - 'null'
        removedOn:
          type:
          - string
          - 'null'
          format: date
      additionalProperties: false
    NewPlant:
      type: object
      required:
      - name
      - spacingCm
      properties:
        name:
          type: string
        category:
          oneOf:
          - $ref: '#/components/schemas/Category'
            description: '`vegetable` by default.'
          - type: 'null'
        spacingCm:
          type: number
          format: double
        inRowCm:
          type:
          - number
          - 'null'
          format: double
        rowSpacingCm:
          type:
          - number
          - 'null'
          format: double
        color:
          type:
          - string
          - 'null'
        icon:
          oneOf:
          - $ref: '#/components/schemas/Icon'
          - type: 'null'
        lifeCycle:
          oneOf:
          - $ref: '#/components/schemas/LifeCycle'
            description: '`perennial` for fruit and nuts with no `daysToMaturity`, else `annual`.'
          - type: 'null'
        daysToMaturity:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        vendor:
          type:
          - string
          - 'null'
        sourceUrl:
          type:
          - string
          - 'null'
      additionalProperties: false
    NewPlanting:
      type: object
      description: 'Plants at chosen spots. Unlike a fill, this may crowd others: the checks then say so.'
      required:
      - plantId
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        xCm:
          type:
          - number
          - 'null'
          format: double
          description: The anchor; the object's centre by default.
        yCm:
          type:
          - number
          - 'null'
          format: double
        points:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: number
              format: double
          description: One plant at the anchor by default.
        spacingCm:
          type:
          - number
          - 'null'
          format: double
        plantedOn:
          type:
          - string
          - 'null'
          format: date
          description: Today by default.
        removedOn:
          type:
          - string
          - 'null'
          format: date
        sownOn:
          type:
          - string
          - 'null'
          format: date
        notes:
          type:
          - string
          - 'null'
      additionalProperties: false
    NewServerInvitation:
      type: object
      properties:
        expiresInDays:
          type:
          - integer
          - 'null'
          format: int32
          description: 7 by default, and 90 at most.
          minimum: 0
      additionalProperties: false
    NewToken:
      type: object
      required:
      - name
      properties:
        name:
          type: string
        readOnly:
          type:
          - boolean
          - 'null'
      additionalProperties: false
    NewUser:
      type: object
      required:
      - email
      - password
      properties:
        email:
          type: string
        password:
          type: string
          description: 8 to 1,000 characters.
        displayName:
          type:
          - string
          - 'null'
          description: The start of the email address by default.
        invite:
          type:
          - string
          - 'null'
          description: The token of an invitation, or of the first-run link.
      additionalProperties: false
    ObjectId:
      type: integer
      format: int64
    ObjectKind:
      type: string
      enum:
      - bed
      - container
      - ground
      - path
      - tree
      - structure
    ObjectPatch:
      type: object
      description: A new `widthCm` or `heightCm` scales a polygon's corners, unless new corners come too.
      properties:
        name:
          type: string
        kind:
          $ref: '#/components/schemas/ObjectKind'
        shape:
          $ref: '#/components/schemas/Shape'
        xCm:
          type: number
          format: double
        yCm:
          type: number
          format: double
        widthCm:
          type: number
          format: double
        heightCm:
          type: number
          format: double
        rotationDeg:
          type: number
          format: double
        elevationCm:
          type: number
          format: double
        points:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: number
              format: double
        zIndex:
          type: integer
          format: int32
        color:
          type:
          - string
          - 'null'
        notes:
          type: string
        removedOn:
          type:
          - string
          - 'null'
          format: date
      additionalProperties: false
    OnConflict:
      type: string
      description: What a revert does about conflicts.
      enum:
      - fail
      - skip
      - overwrite
    Operation:
      oneOf:
      - type: object
        required:
        - body
        - op
        properties:
          body:
            $ref: '#/components/schemas/GardenPatch'
          op:
            type: string
            enum:
            - updateGarden
      - type: object
        required:
        - body
        - op
        properties:
          body:
            $ref: '#/components/schemas/NewObject'
          op:
            type: string
            enum:
            - createObject
      - type: object
        required:
        - id
        - body
        - op
        properties:
          id:
            $ref: '#/components/schemas/ObjectId'
          body:
            $ref: '#/components/schemas/ObjectPatch'
          op:
            type: string
            enum:
            - updateObject
      - type: object
        required:
        - id
        - op
        properties:
          id:
            $ref: '#/components/schemas/ObjectId'
          op:
            type: string
            enum:
            - deleteObject
      - type: object
        required:
        - id
        - body
        - op
        properties:
          id:
            $ref: '#/components/schemas/ObjectId'
          body:
            $ref: '#/components/schemas/FillRequest'
          op:
            type: string
            enum:
            - fill
      - type: object
        required:
        - id
        - body
        - op
        properties:
          id:
            $ref: '#/components/schemas/ObjectId'
          body:
            $ref: '#/components/schemas/FillRequest'
          op:
            type: string
            enum:
            - replant
      - type: object
        required:
        - id
        - op
        properties:
          id:
            $ref: '#/components/schemas/ObjectId'
          body:
            oneOf:
            - $ref: '#/components/schemas/ClearRequest'
            - type: 'null'
          op:
            type: string
            enum:
            - clear
      - type: object
        required:
        - id
        - body
        - op
        properties:
          id:
            $ref: '#/components/schemas/ObjectId'
          body:
            $ref: '#/components/schemas/NewPlanting'
          op:
            type: string
            enum:
            - createPlanting
      - type: object
        required:
        - id
        - body
        - op
        properties:
          id:
            $ref: '#/components/schemas/PlantingId'
          body:
            $ref: '#/components/schemas/PlantingPatch'
          op:
            type: string
            enum:
            - updatePlanting
      - type: object
        required:
        - id
        - op
        properties:
          id:
            $ref: '#/components/schemas/PlantingId'
          op:
            type: string
            enum:
            - deletePlanting
      description: |-
        What a route would do: `id` is the id in its path, and `body` its body. An `id` of `-n` stands
        for what the batch's nth operation made.
    OperationResult:
      type: object
      required:
      - objectId
      - plantingId
      - warnings
      properties:
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
            description: The object that the operation made.
          - type: 'null'
        plantingId:
          oneOf:
          - $ref: '#/components/schemas/PlantingId'
            description: The planting that the operation made.
          - type: 'null'
        warnings:
          type: array
          items:
            type: string
    Part:
      type: string
      description: The whole of an object, a half or a quarter.
      enum:
      - all
      - north
      - south
      - east
      - west
      - ne
      - nw
      - se
      - sw
    PasswordChange:
      type: object
      required:
      - currentPassword
      - newPassword
      properties:
        currentPassword:
          type: string
        newPassword:
          type: string
          description: 8 to 1,000 characters.
      additionalProperties: false
    Plant:
      type: object
      required:
      - id
      - ownerId
      - name
      - synonyms
      - category
      - spacingCm
      - inRowCm
      - rowSpacingCm
      - color
      - icon
      - lifeCycle
      - daysToMaturity
      - harvestDays
      - latinName
      - family
      - frost
      - sowing
      - vendor
      - sourceUrl
      properties:
        id:
          $ref: '#/components/schemas/PlantId'
        ownerId:
          oneOf:
          - $ref: '#/components/schemas/UserId'
            description: '`null` for a built-in plant.'
          - type: 'null'
        name:
          type: string
        synonyms:
          type: array
          items:
            type: string
        category:
          $ref: '#/components/schemas/Category'
        spacingCm:
          type: number
          format: double
          description: Its distance all round in a bed.
        inRowCm:
          type:
          - number
          - 'null'
          format: double
          description: The seed packet's two figures, which the `rows` layout uses.
        rowSpacingCm:
          type:
          - number
          - 'null'
          format: double
        color:
          type: string
        icon:
          $ref: '#/components/schemas/Icon'
        lifeCycle:
          $ref: '#/components/schemas/LifeCycle'
        daysToMaturity:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        harvestDays:
          type:
          - integer
          - 'null'
          format: int32
          description: How long it crops once mature.
          minimum: 0
        latinName:
          type:
          - string
          - 'null'
        family:
          type:
          - string
          - 'null'
        frost:
          oneOf:
          - $ref: '#/components/schemas/Frost'
          - type: 'null'
        sowing:
          $ref: '#/components/schemas/Sowing'
        vendor:
          type:
          - string
          - 'null'
        sourceUrl:
          type:
          - string
          - 'null'
    PlantId:
      type: integer
      format: int64
    Planting:
      type: object
      description: It is active on the days `plantedOn <= day < removedOn`.
      required:
      - id
      - gardenId
      - objectId
      - plantId
      - xCm
      - yCm
      - points
      - spacingCm
      - plantedOn
      - removedOn
      - sownOn
      - notes
      properties:
        id:
          $ref: '#/components/schemas/PlantingId'
        gardenId:
          $ref: '#/components/schemas/GardenId'
        objectId:
          $ref: '#/components/schemas/ObjectId'
        plantId:
          $ref: '#/components/schemas/PlantId'
        xCm:
          type: number
          format: double
          description: The anchor, in the object's frame.
        yCm:
          type: number
          format: double
        points:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: One `[dx, dy]` a plant, from the anchor.
        spacingCm:
          type: number
          format: double
        plantedOn:
          type: string
          format: date
        removedOn:
          type:
          - string
          - 'null'
          format: date
        sownOn:
          type:
          - string
          - 'null'
          format: date
          description: When it was raised indoors first.
        notes:
          type: string
    PlantingId:
      type: integer
      format: int64
    PlantingPatch:
      type: object
      properties:
        objectId:
          $ref: '#/components/schemas/ObjectId'
        plantId:
          $ref: '#/components/schemas/PlantId'
        xCm:
          type: number
          format: double
        yCm:
          type: number
          format: double
        points:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
        spacingCm:
          type: number
          format: double
        plantedOn:
          type: string
          format: date
        removedOn:
          type:
          - string
          - 'null'
          format: date
        sownOn:
          type:
          - string
          - 'null'
          format: date
        notes:
          type: string
      additionalProperties: false
    PlantingView:
      allOf:
      - $ref: '#/components/schemas/Planting'
      - type: object
        required:
        - count
        - expectedEndOn
        properties:
          count:
            type: integer
            minimum: 0
          expectedEndOn:
            type:
            - string
            - 'null'
            format: date
            description: When an annual should be over; `null` for a perennial.
      description: A planting with what is derived from it.
    Problem:
      type: object
      required:
      - type
      - title
      - status
      - code
      - detail
      properties:
        type:
          type: string
          description: 'Always `about:blank`: `code` tells problems apart.'
        title:
          type: string
        status:
          type: integer
          format: int32
          minimum: 0
        code:
          type: string
          description: Stable, for programs.
        detail:
          type: string
          description: For people.
        errors:
          type: object
          description: A message for each field at fault.
          additionalProperties:
            type: string
          propertyNames:
            type: string
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
          description: With the code `revert_conflict`, all that stands in the way.
    Progress:
      type: object
      description: How far a turn has come.
      required:
      - model
      - modelCalls
      - inputTokens
      - outputTokens
      - text
      - steps
      properties:
        model:
          type:
          - string
          - 'null'
          description: The model that answered last.
        modelCalls:
          type: integer
          format: int32
          minimum: 0
        inputTokens:
          type: integer
          format: int64
          minimum: 0
        outputTokens:
          type: integer
          format: int64
          minimum: 0
        text:
          type: string
          description: The reply so far.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
    PublicGarden:
      type: object
      description: 'Without what would say where it is: coordinates, time zone and frost dates.'
      required:
      - name
      - widthCm
      - heightCm
      - units
      properties:
        name:
          type: string
        widthCm:
          type: number
          format: double
        heightCm:
          type: number
          format: double
        units:
          $ref: '#/components/schemas/Units'
    PublicLinkStatus:
      type: object
      required:
      - createdAt
      properties:
        createdAt:
          type:
          - string
          - 'null'
          format: date-time
          description: '`null` when the garden has no public link.'
    PublicPlan:
      type: object
      description: A plan with its notes emptied, and its plants' owners and vendors left out.
      required:
      - garden
      - today
      - objects
      - plantings
      - plants
      properties:
        garden:
          $ref: '#/components/schemas/PublicGarden'
        today:
          type: string
          format: date
          description: In UTC, since the hour at which it changed would give the garden's time zone away.
        objects:
          type: array
          items:
            $ref: '#/components/schemas/GardenObject'
        plantings:
          type: array
          items:
            $ref: '#/components/schemas/PlantingView'
        plants:
          type: array
          items:
            $ref: '#/components/schemas/Plant'
    Rectangle:
      type: object
      description: 'A rectangle given like an object: by its centre and size.'
      required:
      - xCm
      - yCm
      - widthCm
      - heightCm
      properties:
        xCm:
          type: number
          format: double
        yCm:
          type: number
          format: double
        widthCm:
          type: number
          format: double
        heightCm:
          type: number
          format: double
      additionalProperties: false
    Region:
      oneOf:
      - $ref: '#/components/schemas/Part'
      - $ref: '#/components/schemas/Rectangle'
      description: Where in an object to work, in its local frame.
    Registration:
      type: string
      description: Who may make an account. `invite` asks a link of password accounts, and admits whoever the identity provider does.
      enum:
      - open
      - invite
      - closed
    ResetEvent:
      type: object
      description: 'The data of a `reset` event: too much was missed, or the caller''s role has changed, so load the garden again.'
      required:
      - seq
      properties:
        seq:
          type: integer
          format: int64
    RevertRequest:
      type: object
      properties:
        onConflict:
          $ref: '#/components/schemas/OnConflict'
      additionalProperties: false
    Reverted:
      allOf:
      - $ref: '#/components/schemas/ChangeSet'
      - type: object
        required:
        - conflicts
        properties:
          conflicts:
            type: array
            items:
              $ref: '#/components/schemas/Conflict'
            description: The conflicts that were met. Each message says whether it was left as it is.
      description: The change set that a revert made.
    Revision:
      type: object
      description: |-
        What one write did to one row. `before` is `null` for a new row and `after` for a deleted one;
        otherwise both hold the fields that changed.
      required:
      - entity
      - entityId
      - before
      - after
      properties:
        entity:
          $ref: '#/components/schemas/EntityKind'
        entityId:
          type: integer
          format: int64
        before:
          type:
          - object
          - 'null'
          additionalProperties: {}
          propertyNames:
            type: string
        after:
          type:
          - object
          - 'null'
          additionalProperties: {}
          propertyNames:
            type: string
    Role:
      type: string
      description: What a member may do. Each role includes those before it.
      enum:
      - viewer
      - editor
      - owner
    Run:
      allOf:
      - $ref: '#/components/schemas/Progress'
      - type: object
        required:
        - id
        - gardenId
        - status
        - message
        - goalLoopId
        - continuation
        - changeSetId
        - stopReason
        - createdAt
        - startedAt
        - finishedAt
        properties:
          id:
            $ref: '#/components/schemas/RunId'
          gardenId:
            $ref: '#/components/schemas/GardenId'
          status:
            $ref: '#/components/schemas/RunStatus'
          message:
            type: string
          goalLoopId:
            oneOf:
            - $ref: '#/components/schemas/GoalLoopId'
            - type: 'null'
          continuation:
            type:
            - integer
            - 'null'
            format: int32
            description: Its number, if a goal loop sent it and not the user.
            minimum: 0
          changeSetId:
            oneOf:
            - $ref: '#/components/schemas/ChangeSetId'
            - type: 'null'
          stopReason:
            oneOf:
            - $ref: '#/components/schemas/StopReason'
            - type: 'null'
          createdAt:
            type: string
            format: date-time
            description: For a continuation that waits to be retried, when it is due.
          startedAt:
            type:
            - string
            - 'null'
            format: date-time
          finishedAt:
            type:
            - string
            - 'null'
            format: date-time
      description: The record of one turn. It is for people, and is never replayed to a model.
    RunEvent:
      type: object
      description: 'The data of a `run` event: one of the caller''s turns has started, moved on or ended.'
      required:
      - runId
      - status
      properties:
        runId:
          $ref: '#/components/schemas/RunId'
        status:
          $ref: '#/components/schemas/RunStatus'
    RunId:
      type: integer
      format: int64
    RunStatus:
      type: string
      description: '`failed`: no model could answer. `interrupted`: the server stopped during the turn.'
      enum:
      - queued
      - running
      - done
      - failed
      - interrupted
    SampleRequest:
      type: object
      properties:
        units:
          oneOf:
          - $ref: '#/components/schemas/Units'
          - type: 'null'
        timeZone:
          type:
          - string
          - 'null'
      additionalProperties: false
    Severity:
      type: string
      enum:
      - error
      - warning
    Shape:
      type: string
      enum:
      - rect
      - ellipse
      - polygon
    Source:
      type: string
      enum:
      - ui
      - api
      - agent
      - mcp
      - import
    Sowing:
      type: object
      description: When to start a plant. `sowAutumn` counts from the first frost, the others from the last.
      properties:
        sowIndoors:
          oneOf:
          - $ref: '#/components/schemas/Weeks'
          - type: 'null'
        sowOutdoors:
          oneOf:
          - $ref: '#/components/schemas/Weeks'
          - type: 'null'
        transplant:
          oneOf:
          - $ref: '#/components/schemas/Weeks'
          - type: 'null'
        sowAutumn:
          oneOf:
          - $ref: '#/components/schemas/Weeks'
          - type: 'null'
    Speaker:
      type: string
      description: '`loop`: a continuation of a goal loop, which the server sent.'
      enum:
      - user
      - loop
      - assistant
    Step:
      type: object
      description: A tool call and how it went.
      required:
      - name
      - arguments
      - ok
      - summary
      properties:
        name:
          type: string
        arguments: {}
        ok:
          type: boolean
        summary:
          type: string
    StopReason:
      type: string
      enum:
      - complete
      - step_cap
      - timeout
      - repeating
      - stopped
    TokenId:
      type: integer
      format: int64
    Transfer:
      type: object
      required:
      - userId
      properties:
        userId:
          $ref: '#/components/schemas/UserId'
      additionalProperties: false
    TurnError:
      type: object
      required:
      - message
      - changeSetId
      properties:
        message:
          type: string
        changeSetId:
          oneOf:
          - $ref: '#/components/schemas/ChangeSetId'
            description: What the turn had changed by then.
          - type: 'null'
    Units:
      type: string
      description: How a garden's lengths are shown. The API always carries centimetres.
      enum:
      - metric
      - imperial
    User:
      type: object
      required:
      - id
      - email
      - displayName
      - admin
      - goalLoop
      - hasPassword
      - linked
      properties:
        id:
          $ref: '#/components/schemas/UserId'
        email:
          type:
          - string
          - 'null'
          description: '`null` if the identity provider gave none that was verified and not in use.'
        displayName:
          type: string
        admin:
          type: boolean
        goalLoop:
          type: boolean
          description: Whether the assistant may start a goal loop. Switching it off pauses any that is active.
        hasPassword:
          type: boolean
        linked:
          type: boolean
          description: Whether it has an identity at the provider.
    UserId:
      type: integer
      format: int64
    UserPatch:
      type: object
      properties:
        displayName:
          type: string
        goalLoop:
          type: boolean
      additionalProperties: false
    Weeks:
      type: object
      description: Weeks from a frost date; negative is before it.
      required:
      - from
      - to
      properties:
        from:
          type: integer
          format: int32
        to:
          type: integer
          format: int32
  securitySchemes:
    login:
      type: apiKey
      in: cookie
      name: pansy_login
    token:
      type: http
      scheme: bearer
security:
- login: []
- token: []
