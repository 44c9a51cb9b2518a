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
  /api/v1/calendars/{token}:
    get:
      tags:
      - calendars
      summary: Get a feed's tasks as iCalendar. The token may have `.ics` after it.
      operationId: get_calendar
      parameters:
      - name: token
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: All-day events.
          content:
            text/calendar:
              schema:
                type: string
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
  /api/v1/exports/{kind}:
    get:
      tags:
      - files
      summary: Export a table as CSV.
      operationId: export_table
      parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
          enum:
          - seed-lots
          - plantings
          - harvests
      - name: gardenId
        in: query
        description: Needed for plantings and harvests.
        required: false
        schema:
          $ref: '#/components/schemas/GardenId'
      responses:
        '200':
          description: The table.
          content:
            text/csv:
              schema:
                type: string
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
  /api/v1/gardens/import:
    post:
      tags:
      - files
      summary: Make a garden of the caller's own from an exported one.
      operationId: import_garden
      requestBody:
        content:
          application/octet-stream:
            schema:
              $ref: '#/components/schemas/File'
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
  /api/v1/gardens/{id}/bed-ranking:
    get:
      tags:
      - season
      summary: Rank the beds for a plant, with the reasons.
      operationId: rank_beds
      parameters:
      - name: plantId
        in: query
        required: true
        schema:
          $ref: '#/components/schemas/PlantId'
      - name: date
        in: query
        description: By default, the next day that is in season.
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
          description: The beds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ranking'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/calendar-feed:
    get:
      tags:
      - calendars
      summary: Say whether the caller has a calendar feed of a garden.
      operationId: get_calendar_feed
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
                $ref: '#/components/schemas/LinkStatus'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - calendars
      summary: Make a secret link to a garden's tasks, in place of the caller's earlier one.
      operationId: create_calendar_feed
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
      - calendars
      summary: Revoke the caller's calendar feed of a garden.
      operationId: revoke_calendar_feed
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '204':
          description: They have none now.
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
      - name: dismissed
        in: query
        description: Take in the warnings that have been dismissed.
        required: false
        schema:
          type: boolean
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
  /api/v1/gardens/{id}/duplicate:
    post:
      tags:
      - files
      summary: Copy a garden, as the caller's own.
      operationId: duplicate_garden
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
              $ref: '#/components/schemas/DuplicateRequest'
        required: true
      responses:
        '201':
          description: The copy.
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
  /api/v1/gardens/{id}/export:
    get:
      tags:
      - files
      summary: Export a whole garden as one file, with its photos and the plants that it uses.
      operationId: export_garden
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: A .pansy file.
          content:
            application/zip:
              schema:
                $ref: '#/components/schemas/File'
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
  /api/v1/gardens/{id}/gaps:
    get:
      tags:
      - season
      summary: List the times when a bed stands empty for four weeks or more, and what could fill them.
      operationId: list_gaps
      parameters:
      - name: from
        in: query
        description: Today by default.
        required: false
        schema:
          type: string
          format: date
      - name: to
        in: query
        description: The last day on which a gap may begin; a year on by default.
        required: false
        schema:
          type: string
          format: date
      - name: objectId
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/ObjectId'
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The gaps, soonest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice_Gap'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/harvest-totals:
    get:
      tags:
      - harvests
      summary: Add harvests up by crop, bed, month and year.
      operationId: get_harvest_totals
      parameters:
      - name: from
        in: query
        description: The first day.
        required: false
        schema:
          type: string
          format: date
      - name: to
        in: query
        description: The last day.
        required: false
        schema:
          type: string
          format: date
      - name: objectId
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/ObjectId'
      - name: plantId
        in: query
        description: A plant, with its varieties.
        required: false
        schema:
          $ref: '#/components/schemas/PlantId'
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The totals.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HarvestTotals'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/harvests:
    get:
      tags:
      - harvests
      summary: List harvests, newest first.
      operationId: list_harvests
      parameters:
      - name: from
        in: query
        description: The first day.
        required: false
        schema:
          type: string
          format: date
      - name: to
        in: query
        description: The last day.
        required: false
        schema:
          type: string
          format: date
      - name: objectId
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/ObjectId'
      - name: plantId
        in: query
        description: A plant, with its varieties.
        required: false
        schema:
          $ref: '#/components/schemas/PlantId'
      - name: cursor
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 100 by default, and 1,000 at most.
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
                $ref: '#/components/schemas/List_HarvestView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - harvests
      summary: Log a harvest.
      operationId: log_harvest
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
              $ref: '#/components/schemas/NewHarvest'
        required: true
      responses:
        '201':
          description: The harvest.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HarvestView'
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
  /api/v1/gardens/{id}/journal:
    get:
      tags:
      - journal
      summary: List or search the journal, newest first.
      operationId: list_journal
      parameters:
      - name: q
        in: query
        description: Words, or parts of words, that an entry must all have. Case, accents and plurals are forgiven.
        required: false
        schema:
          type: string
      - name: objectId
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/ObjectId'
      - name: plantingId
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/PlantingId'
      - name: cursor
        in: query
        description: The `next` of the page before.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 100 by default, and 1,000 at most.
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
                $ref: '#/components/schemas/List_JournalEntry'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - journal
      summary: Write in the journal.
      operationId: add_journal_entry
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
              $ref: '#/components/schemas/NewJournalEntry'
        required: true
      responses:
        '201':
          description: The entry.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JournalEntry'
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
  /api/v1/gardens/{id}/next-season:
    post:
      tags:
      - season
      summary: End the annuals and keep the perennials, as one change set.
      operationId: start_next_season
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
              $ref: '#/components/schemas/NextSeasonRequest'
        required: true
      responses:
        '200':
          description: What ended, and what stays.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextSeason'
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
  /api/v1/gardens/{id}/photos:
    post:
      tags:
      - photos
      summary: Upload a JPEG, PNG or WebP image.
      description: |-
        It is stored as an upright JPEG with no metadata. Name it in a journal entry or as the backdrop within a day,
        or it is deleted.
      operationId: add_photo
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      requestBody:
        content:
          application/octet-stream:
            schema:
              $ref: '#/components/schemas/File'
        required: true
      responses:
        '201':
          description: The photo.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Photo'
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
                $ref: '#/components/schemas/LinkStatus'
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
  /api/v1/gardens/{id}/shadows:
    get:
      tags:
      - season
      summary: Get the sun's position and the shadows at an hour.
      operationId: get_shadows
      parameters:
      - name: date
        in: query
        description: Today by default.
        required: false
        schema:
          type: string
          format: date
      - name: time
        in: query
        description: '`HH:MM` or `HH:MM:SS` by the garden''s clock; noon by default.'
        required: false
        schema:
          type: string
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The shadows.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Shadows'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/shopping-list:
    get:
      tags:
      - seeds
      summary: List what a garden's coming sowings need beyond the caller's seed, soonest first.
      operationId: get_shopping_list
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: What to get.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Need'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/sun:
    get:
      tags:
      - season
      summary: Get a day's hours of direct sun, as a map and for each bed.
      operationId: get_sun_hours
      parameters:
      - name: date
        in: query
        description: Today by default.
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
          description: The hours.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SunHours'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/tasks:
    get:
      tags:
      - tasks
      summary: List the plantings' steps and the gardeners' own tasks, by day.
      description: A period that holds today also gets what is overdue.
      operationId: list_tasks
      parameters:
      - name: from
        in: query
        description: Today by default.
        required: false
        schema:
          type: string
          format: date
      - name: to
        in: query
        description: 'The last day: six days after `from` by default, and at most three years.'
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
          description: What there is to do.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_Todo'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - tasks
      summary: Add a task of the gardener's own.
      operationId: create_task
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
              $ref: '#/components/schemas/NewTask'
        required: true
      responses:
        '201':
          description: The task.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/gardens/{id}/tasks/tick:
    post:
      tags:
      - tasks
      summary: Tick a task off, or untick it.
      description: A planting takes the day that its step was done. A late sowing or planting out moves all that follows it.
      operationId: tick_task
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
              $ref: '#/components/schemas/Tick'
        required: true
      responses:
        '204':
          description: Done.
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
  /api/v1/gardens/{id}/windows:
    get:
      tags:
      - season
      summary: List sowing windows, from the garden's frost dates.
      operationId: list_windows
      parameters:
      - name: plantId
        in: query
        description: By default, every plant that the caller can plant here.
        required: false
        schema:
          $ref: '#/components/schemas/PlantId'
      - name: year
        in: query
        description: The year in which a window opens; this one by default.
        required: false
        schema:
          type: integer
          format: int32
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The windows.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice_Window'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/harvests/{id}:
    get:
      tags:
      - harvests
      summary: Get a harvest.
      operationId: get_harvest
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The harvest.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HarvestView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - harvests
      summary: Delete a harvest.
      operationId: delete_harvest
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
      - harvests
      summary: Change a harvest.
      operationId: update_harvest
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
              $ref: '#/components/schemas/HarvestPatch'
        required: true
      responses:
        '200':
          description: The harvest.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HarvestView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/imports/{kind}:
    post:
      tags:
      - files
      summary: Import a CSV, TSV or XLSX table.
      description: Each row is imported, or is in `problems`. A garden's import is one change set.
      operationId: import_table
      parameters:
      - name: kind
        in: path
        required: true
        schema:
          type: string
          enum:
          - seed-lots
          - plantings
          - harvests
      - name: gardenId
        in: query
        description: Needed for plantings and harvests.
        required: false
        schema:
          $ref: '#/components/schemas/GardenId'
      - name: dryRun
        in: query
        description: Report what would be imported, and store nothing.
        required: false
        schema:
          type: boolean
      - name: columns
        in: query
        description: 'Each column''s field in turn, between commas, with nothing for a column to ignore: `plant,,date`.'
        required: false
        schema:
          type: string
      - name: dateOrder
        in: query
        description: For the columns whose own dates don't tell.
        required: false
        schema:
          type: string
          enum:
          - dmy
          - mdy
      - name: decimal
        in: query
        description: For numbers such as `1,250`, where the file's other numbers don't tell.
        required: false
        schema:
          type: string
          enum:
          - point
          - comma
      - name: unit
        in: query
        description: For amounts that have none in the file.
        required: false
        schema:
          type: string
      - name: sheet
        in: query
        description: A workbook's sheet; by default the one whose header fits best.
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              $ref: '#/components/schemas/File'
        required: true
      responses:
        '200':
          description: What was imported, or would be.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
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
  /api/v1/journal/{id}:
    get:
      tags:
      - journal
      summary: Get a journal entry.
      operationId: get_journal_entry
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The journal entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JournalEntry'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - journal
      summary: Delete a journal entry.
      operationId: delete_journal_entry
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
      - journal
      summary: Change a journal entry.
      operationId: update_journal_entry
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
              $ref: '#/components/schemas/JournalEntryPatch'
        required: true
      responses:
        '200':
          description: The journal entry.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JournalEntry'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
  /api/v1/objects/{id}/succession:
    post:
      tags:
      - season
      summary: Sow one crop every so many weeks, all or nothing.
      operationId: sow_succession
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
              $ref: '#/components/schemas/SuccessionRequest'
        required: true
      responses:
        '200':
          description: What a dry run would do.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Succession'
        '201':
          description: The sowings.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Succession'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/photos/{id}:
    get:
      tags:
      - photos
      summary: Get a photo.
      operationId: get_photo
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: At most 3,072 pixels a side.
          content:
            image/jpeg:
              schema:
                $ref: '#/components/schemas/File'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/photos/{id}/thumbnail:
    get:
      tags:
      - photos
      summary: Get a photo's thumbnail.
      operationId: get_thumbnail
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: At most 480 pixels a side.
          content:
            image/jpeg:
              schema:
                $ref: '#/components/schemas/File'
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
  /api/v1/plantings/{id}/pull:
    post:
      tags:
      - plantings
      summary: End single plants of a planting on a day, keeping their past.
      operationId: pull_plants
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
              $ref: '#/components/schemas/PullRequest'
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
      summary: Delete a plant of the caller's own that no garden or seed lot uses.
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
    patch:
      tags:
      - plants
      summary: Change a plant of the caller's own.
      operationId: update_plant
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
              $ref: '#/components/schemas/PlantPatch'
        required: true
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
  /api/v1/seed-lots:
    get:
      tags:
      - seeds
      summary: List the caller's seed lots, with what remains of each.
      operationId: list_seed_lots
      parameters:
      - name: plantId
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/PlantId'
      responses:
        '200':
          description: The lots.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/List_SeedLotView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    post:
      tags:
      - seeds
      summary: Add a seed lot.
      operationId: create_seed_lot
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeedLot'
        required: true
      responses:
        '201':
          description: The seed lot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeedLotView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/seed-lots/{id}:
    get:
      tags:
      - seeds
      summary: Get a seed lot.
      operationId: get_seed_lot
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The seed lot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeedLotView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - seeds
      summary: Delete a seed lot, for good. Its plantings stay.
      operationId: delete_seed_lot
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
      - seeds
      summary: Change a seed lot.
      operationId: update_seed_lot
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
              $ref: '#/components/schemas/SeedLotPatch'
        required: true
      responses:
        '200':
          description: The seed lot.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeedLotView'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tasks/{id}:
    get:
      tags:
      - tasks
      summary: Get a task.
      operationId: get_task
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: integer
          format: int64
      responses:
        '200':
          description: The task.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - tasks
      summary: Delete a task.
      operationId: delete_task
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
      - tasks
      summary: Change a task.
      operationId: update_task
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
              $ref: '#/components/schemas/TaskPatch'
        required: true
      responses:
        '200':
          description: The task.
          headers:
            Change-Set-Id:
              schema:
                type: integer
              description: The change set that was made. Absent when nothing changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Task'
        default:
          description: Why nothing was done.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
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
    Advice_Gap:
      type: object
      description: A list that has only one page, and says what it would need to be complete.
      required:
      - items
      - next
      - missing
      properties:
        items:
          type: array
          items:
            type: object
            required:
            - objectId
            - objectName
            - from
            - until
            - suggestions
            properties:
              objectId:
                $ref: '#/components/schemas/ObjectId'
              objectName:
                type: string
              from:
                type: string
                format: date
                description: The first empty day.
              until:
                type:
                - string
                - 'null'
                format: date
                description: When the bed is next planted; `null` if nothing more is planned.
              suggestions:
                type: array
                items:
                  $ref: '#/components/schemas/Suggestion'
                description: Crops that are in season, are ready in time, and suit the bed. None without frost dates.
        next:
          type:
          - string
          - 'null'
        missing:
          oneOf:
          - $ref: '#/components/schemas/Missing'
          - type: 'null'
    Advice_Window:
      type: object
      description: A list that has only one page, and says what it would need to be complete.
      required:
      - items
      - next
      - missing
      properties:
        items:
          type: array
          items:
            type: object
            description: The days, both included, on which to start a plant in one way.
            required:
            - plantId
            - kind
            - from
            - to
            - lastOn
            - harvestFrom
            - harvestTo
            properties:
              plantId:
                $ref: '#/components/schemas/PlantId'
              kind:
                $ref: '#/components/schemas/WindowKind'
              from:
                type: string
                format: date
              to:
                type: string
                format: date
              lastOn:
                type:
                - string
                - 'null'
                format: date
                description: The last day on which it still has time to mature outdoors, if that is after `to`.
              harvestFrom:
                type:
                - string
                - 'null'
                format: date
                description: |-
                  When what goes in the ground then can be picked. `null` for `sowIndoors`, for a plant with no
                  days to maturity, and where the frost comes first.
              harvestTo:
                type:
                - string
                - 'null'
                format: date
        next:
          type:
          - string
          - 'null'
        missing:
          oneOf:
          - $ref: '#/components/schemas/Missing'
          - type: 'null'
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
    Backdrop:
      type: object
      description: 'A photo or site plan under the plan, to trace over. It is placed like an object: by its centre.'
      required:
      - photoId
      - xCm
      - yCm
      - widthCm
      - heightCm
      - rotationDeg
      - opacity
      properties:
        photoId:
          $ref: '#/components/schemas/PhotoId'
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
        opacity:
          type: number
          format: double
          description: From 0 to 1.
      additionalProperties: false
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
    BedSun:
      type: object
      required:
      - objectId
      - hours
      properties:
        objectId:
          $ref: '#/components/schemas/ObjectId'
        hours:
          type: number
          format: double
          description: The mean over the bed.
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
      - at
      - dismissed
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
        at:
          type: array
          items:
            type: number
            format: double
          description: Where it is, as `[x, y]` in the garden's frame.
        dismissed:
          type: boolean
          description: A warning whose kind is in the `dismissedChecks` of its planting, or with no planting, of its object.
    CheckKind:
      type: string
      enum:
      - crowding
      - outside
      - overlap
      - rotation
      - frost
      - sun
      - seed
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
    DuplicateRequest:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: The garden's own with "(copy)" after it, by default.
      additionalProperties: false
    EntityKind:
      type: string
      enum:
      - garden
      - object
      - planting
      - journalEntry
      - harvest
      - task
    Field:
      type: string
      description: |-
        `date` is the day of planting or of harvest. `amount` is a lot's quantity, or a harvest's weight, to
        which `ounces` is added.
      enum:
      - plant
      - variety
      - bed
      - date
      - sownOn
      - removedOn
      - count
      - spacing
      - amount
      - ounces
      - unit
      - seedsPerUnit
      - vendor
      - link
      - year
      - cost
      - germination
      - notes
    File:
      type: string
      format: binary
      description: The bytes of a file.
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
        seedLotId:
          oneOf:
          - $ref: '#/components/schemas/SeedLotId'
            description: One of the caller's lots of this plant, to take the seed from.
          - type: 'null'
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
            description: Such as being out of season, having ended last season's annuals, or what the checks say of it.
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
    Gap:
      type: object
      required:
      - objectId
      - objectName
      - from
      - until
      - suggestions
      properties:
        objectId:
          $ref: '#/components/schemas/ObjectId'
        objectName:
          type: string
        from:
          type: string
          format: date
          description: The first empty day.
        until:
          type:
          - string
          - 'null'
          format: date
          description: When the bed is next planted; `null` if nothing more is planned.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
          description: Crops that are in season, are ready in time, and suit the bed. None without frost dates.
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
      - backdrop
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
        backdrop:
          oneOf:
          - $ref: '#/components/schemas/Backdrop'
          - type: 'null'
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
      - locked
      - dismissedChecks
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
        locked:
          type: boolean
          description: It can't be moved, resized, turned, reshaped or deleted. It can still be planted.
        dismissedChecks:
          type: array
          items:
            $ref: '#/components/schemas/CheckKind'
          description: The kinds of warning about it that the gardener has waved away.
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
        backdrop:
          oneOf:
          - $ref: '#/components/schemas/Backdrop'
          - type: 'null'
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
    Harvest:
      type: object
      description: It has a weight, a count, or both.
      required:
      - id
      - gardenId
      - plantId
      - objectId
      - harvestedOn
      - grams
      - count
      - notes
      properties:
        id:
          $ref: '#/components/schemas/HarvestId'
        gardenId:
          $ref: '#/components/schemas/GardenId'
        plantId:
          $ref: '#/components/schemas/PlantId'
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        harvestedOn:
          type: string
          format: date
        grams:
          type:
          - number
          - 'null'
          format: double
        count:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        notes:
          type: string
    HarvestId:
      type: integer
      format: int64
    HarvestPatch:
      type: object
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        harvestedOn:
          type: string
          format: date
        grams:
          type:
          - number
          - 'null'
          format: double
        count:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        notes:
          type: string
      additionalProperties: false
    HarvestTotals:
      type: object
      description: Crops and beds come heaviest first, months and years in order. A crop takes in its varieties.
      required:
      - all
      - byCrop
      - byBed
      - byMonth
      - byYear
      properties:
        all:
          $ref: '#/components/schemas/Total'
        byCrop:
          type: array
          items:
            $ref: '#/components/schemas/Total'
        byBed:
          type: array
          items:
            $ref: '#/components/schemas/Total'
        byMonth:
          type: array
          items:
            $ref: '#/components/schemas/Total'
        byYear:
          type: array
          items:
            $ref: '#/components/schemas/Total'
    HarvestView:
      allOf:
      - $ref: '#/components/schemas/Harvest'
      - type: object
        required:
        - plantName
        properties:
          plantName:
            type: string
    HowMatched:
      type: string
      description: '`partial`: some of its words name a crop. `variety`: a new variety of a known crop. `created`: wholly new.'
      enum:
      - exact
      - synonym
      - typo
      - partial
      - variety
      - created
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
    ImportColumn:
      type: object
      required:
      - header
      - field
      - samples
      properties:
        header:
          type: string
        field:
          oneOf:
          - $ref: '#/components/schemas/Field'
            description: '`null` if it is ignored.'
          - type: 'null'
        samples:
          type: array
          items:
            type: string
    ImportReport:
      type: object
      description: What an import did, or would do.
      required:
      - imported
      - sheet
      - sheets
      - headerRow
      - fields
      - columns
      - names
      - questions
      - warnings
      - problems
      properties:
        imported:
          type: integer
          description: How many rows.
          minimum: 0
        sheet:
          type:
          - string
          - 'null'
          description: '`null` for a text file.'
        sheets:
          type: array
          items:
            type: string
        headerRow:
          type:
          - integer
          - 'null'
          description: Counted from 1; `null` if the table has no header.
          minimum: 0
        fields:
          type: array
          items:
            $ref: '#/components/schemas/Field'
          description: What a column can be, in this kind of table.
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ImportColumn'
        names:
          type: array
          items:
            $ref: '#/components/schemas/MatchedName'
          description: Each different name in the file.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/Question'
          description: Nothing is imported while one has no answer.
        warnings:
          type: array
          items:
            type: string
        problems:
          type: array
          items:
            $ref: '#/components/schemas/RowProblem'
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
    JournalEntry:
      type: object
      description: About the garden, one of its objects, or a planting.
      required:
      - id
      - gardenId
      - objectId
      - plantingId
      - observedAt
      - body
      - photoIds
      properties:
        id:
          $ref: '#/components/schemas/JournalEntryId'
        gardenId:
          $ref: '#/components/schemas/GardenId'
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        plantingId:
          oneOf:
          - $ref: '#/components/schemas/PlantingId'
          - type: 'null'
        observedAt:
          type: string
          format: date
          description: A day, the same in every time zone.
        body:
          type: string
          description: Plain text.
        photoIds:
          type: array
          items:
            $ref: '#/components/schemas/PhotoId'
    JournalEntryId:
      type: integer
      format: int64
    JournalEntryPatch:
      type: object
      properties:
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        plantingId:
          oneOf:
          - $ref: '#/components/schemas/PlantingId'
          - type: 'null'
        observedAt:
          type: string
          format: date
        body:
          type: string
        photoIds:
          type: array
          items:
            $ref: '#/components/schemas/PhotoId'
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
    LinkStatus:
      type: object
      description: Whether there is a secret link.
      required:
      - createdAt
      properties:
        createdAt:
          type:
          - string
          - 'null'
          format: date-time
          description: '`null` when there is none.'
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
            - at
            - dismissed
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
              at:
                type: array
                items:
                  type: number
                  format: double
                description: Where it is, as `[x, y]` in the garden's frame.
              dismissed:
                type: boolean
                description: A warning whose kind is in the `dismissedChecks` of its planting, or with no planting, of its object.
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
    List_HarvestView:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/Harvest'
            - type: object
              required:
              - plantName
              properties:
                plantName:
                  type: string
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
    List_JournalEntry:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: About the garden, one of its objects, or a planting.
            required:
            - id
            - gardenId
            - objectId
            - plantingId
            - observedAt
            - body
            - photoIds
            properties:
              id:
                $ref: '#/components/schemas/JournalEntryId'
              gardenId:
                $ref: '#/components/schemas/GardenId'
              objectId:
                oneOf:
                - $ref: '#/components/schemas/ObjectId'
                - type: 'null'
              plantingId:
                oneOf:
                - $ref: '#/components/schemas/PlantingId'
                - type: 'null'
              observedAt:
                type: string
                format: date
                description: A day, the same in every time zone.
              body:
                type: string
                description: Plain text.
              photoIds:
                type: array
                items:
                  $ref: '#/components/schemas/PhotoId'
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
    List_Need:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: A line of the shopping list.
            required:
            - plantId
            - plantName
            - neededOn
            - plants
            - plantsShort
            - uncountedLots
            - vendor
            - sourceUrl
            properties:
              plantId:
                $ref: '#/components/schemas/PlantId'
              plantName:
                type: string
              neededOn:
                type: string
                format: date
                description: When the first of its sowings is due.
              plants:
                type: integer
                format: int64
                description: In all its sowings from today on.
              plantsShort:
                type: integer
                format: int64
                description: How many of those there is no seed for.
              uncountedLots:
                type: integer
                description: The caller's lots whose seeds can't be counted, and that may make up for it.
                minimum: 0
              vendor:
                type:
                - string
                - 'null'
                description: Where the caller got it before.
              sourceUrl:
                type:
                - string
                - 'null'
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
            - heightCm
            - sun
            - seedLifeYears
            - basedOnId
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
              heightCm:
                type:
                - number
                - 'null'
                format: double
              sun:
                oneOf:
                - $ref: '#/components/schemas/Sun'
                - type: 'null'
              seedLifeYears:
                type:
                - integer
                - 'null'
                format: int32
                description: How long its stored seed stays good.
                minimum: 0
              basedOnId:
                oneOf:
                - $ref: '#/components/schemas/PlantId'
                  description: The plant that this is a variety of.
                - type: 'null'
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
    List_SeedLotView:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            allOf:
            - $ref: '#/components/schemas/SeedLot'
            - type: object
              required:
              - plantName
              - plantsSown
              - remaining
              - plantsLeft
              - old
              properties:
                plantName:
                  type: string
                plantsSown:
                  type: integer
                  format: int64
                  description: In all the plantings that use it, past and planned.
                remaining:
                  type:
                  - number
                  - 'null'
                  format: double
                  description: In the lot's unit, and below zero if the plans ask for more than there is. `null` if it can't be told.
                plantsLeft:
                  type:
                  - integer
                  - 'null'
                  format: int64
                  description: How many more plants it is enough for, likewise.
                old:
                  type: boolean
                  description: Whether it is past its plant's seed life.
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; `null` on the last.
    List_Todo:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            type: object
            description: One thing to do, on one day.
            required:
            - key
            - step
            - taskId
            - title
            - notes
            - dueOn
            - done
            - repeat
            - objectId
            - objectName
            - plantId
            - plantingIds
            properties:
              key:
                type: string
                description: Names it when ticking it off. It stays the same when a planting's or a one-off task's dates move.
              step:
                oneOf:
                - $ref: '#/components/schemas/PlantingStep'
                  description: '`null` for a gardener''s own task.'
                - type: 'null'
              taskId:
                oneOf:
                - $ref: '#/components/schemas/TaskId'
                  description: For a gardener's own task.
                - type: 'null'
              title:
                type: string
              notes:
                type: string
              dueOn:
                type: string
                format: date
              done:
                type: boolean
              repeat:
                oneOf:
                - $ref: '#/components/schemas/Repeat'
                - type: 'null'
              objectId:
                oneOf:
                - $ref: '#/components/schemas/ObjectId'
                - type: 'null'
              objectName:
                type:
                - string
                - 'null'
              plantId:
                oneOf:
                - $ref: '#/components/schemas/PlantId'
                - type: 'null'
              plantingIds:
                type: array
                items:
                  $ref: '#/components/schemas/PlantingId'
                description: The plantings of one plant in one bed whose step falls on one day make one task.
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
    MatchedName:
      type: object
      required:
      - kind
      - text
      - name
      - how
      - rows
      properties:
        kind:
          $ref: '#/components/schemas/NameKind'
        text:
          type: string
          description: As the file has it.
        name:
          type: string
          description: What it is taken for.
        how:
          $ref: '#/components/schemas/HowMatched'
        rows:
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
    Missing:
      type: string
      description: What a garden's settings lack for an answer.
      enum:
      - frostDates
      - location
    NameKind:
      type: string
      enum:
      - plant
      - bed
    Need:
      type: object
      description: A line of the shopping list.
      required:
      - plantId
      - plantName
      - neededOn
      - plants
      - plantsShort
      - uncountedLots
      - vendor
      - sourceUrl
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        plantName:
          type: string
        neededOn:
          type: string
          format: date
          description: When the first of its sowings is due.
        plants:
          type: integer
          format: int64
          description: In all its sowings from today on.
        plantsShort:
          type: integer
          format: int64
          description: How many of those there is no seed for.
        uncountedLots:
          type: integer
          description: The caller's lots whose seeds can't be counted, and that may make up for it.
          minimum: 0
        vendor:
          type:
          - string
          - 'null'
          description: Where the caller got it before.
        sourceUrl:
          type:
          - string
          - 'null'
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
    NewHarvest:
      type: object
      required:
      - plantId
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        harvestedOn:
          type:
          - string
          - 'null'
          format: date
          description: Today by default.
        grams:
          type:
          - number
          - 'null'
          format: double
        count:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        notes:
          type:
          - string
          - 'null'
      additionalProperties: false
    NewJournalEntry:
      type: object
      properties:
        body:
          type:
          - string
          - 'null'
          description: It may be empty if there is a photo.
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
            description: The planting's, by default.
          - type: 'null'
        plantingId:
          oneOf:
          - $ref: '#/components/schemas/PlantingId'
          - type: 'null'
        observedAt:
          type:
          - string
          - 'null'
          format: date
          description: Today by default.
        photoIds:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PhotoId'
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
        locked:
          type:
          - boolean
          - 'null'
      additionalProperties: false
    NewPlant:
      type: object
      description: What is left out comes from the plant that it is based on.
      required:
      - name
      properties:
        name:
          type: string
        basedOnId:
          oneOf:
          - $ref: '#/components/schemas/PlantId'
            description: The plant that this is a variety of.
          - type: 'null'
        category:
          oneOf:
          - $ref: '#/components/schemas/Category'
            description: '`vegetable` by default.'
          - type: 'null'
        spacingCm:
          type:
          - number
          - 'null'
          format: double
          description: Needed unless it is based on another.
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
        harvestDays:
          type:
          - integer
          - 'null'
          format: int32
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
          oneOf:
          - $ref: '#/components/schemas/Sowing'
          - type: 'null'
        heightCm:
          type:
          - number
          - 'null'
          format: double
        sun:
          oneOf:
          - $ref: '#/components/schemas/Sun'
          - type: 'null'
        seedLifeYears:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        synonyms:
          type:
          - array
          - 'null'
          items:
            type: string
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
        seedLotId:
          oneOf:
          - $ref: '#/components/schemas/SeedLotId'
            description: One of the caller's lots of this plant.
          - type: 'null'
        notes:
          type:
          - string
          - 'null'
      additionalProperties: false
    NewSeedLot:
      type: object
      required:
      - plantId
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        vendor:
          type:
          - string
          - 'null'
        sourceUrl:
          type:
          - string
          - 'null'
        packedYear:
          type:
          - integer
          - 'null'
          format: int32
        quantity:
          type:
          - number
          - 'null'
          format: double
        unit:
          oneOf:
          - $ref: '#/components/schemas/SeedUnit'
          - type: 'null'
        seedsPerUnit:
          type:
          - number
          - 'null'
          format: double
        cost:
          type:
          - number
          - 'null'
          format: double
        germinationPercent:
          type:
          - number
          - 'null'
          format: double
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
    NewTask:
      type: object
      required:
      - title
      properties:
        title:
          type: string
        notes:
          type:
          - string
          - 'null'
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        dueOn:
          type:
          - string
          - 'null'
          format: date
          description: Today by default.
        repeat:
          oneOf:
          - $ref: '#/components/schemas/Repeat'
          - type: 'null'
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
    NextSeason:
      type: object
      description: The plantings that stood on the day.
      required:
      - ended
      - kept
      properties:
        ended:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        kept:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
    NextSeasonRequest:
      type: object
      properties:
        date:
          type:
          - string
          - 'null'
          format: date
          description: The first day of the new season; today by default.
        keepOverwintering:
          type:
          - boolean
          - 'null'
          description: Also keep crops that stand through the winter and aren't ripe by then, such as garlic. `true` by default.
        dryRun:
          type:
          - boolean
          - 'null'
          description: Answer as it would, and change nothing.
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
        locked:
          type: boolean
        dismissedChecks:
          type: array
          items:
            $ref: '#/components/schemas/CheckKind'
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
      - type: object
        required:
        - id
        - body
        - op
        properties:
          id:
            $ref: '#/components/schemas/PlantingId'
          body:
            $ref: '#/components/schemas/PullRequest'
          op:
            type: string
            enum:
            - pull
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
    Photo:
      type: object
      required:
      - id
      - widthPx
      - heightPx
      properties:
        id:
          $ref: '#/components/schemas/PhotoId'
        widthPx:
          type: integer
          format: int32
          minimum: 0
        heightPx:
          type: integer
          format: int32
          minimum: 0
    PhotoId:
      type: integer
      format: int64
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
      - heightCm
      - sun
      - seedLifeYears
      - basedOnId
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
        heightCm:
          type:
          - number
          - 'null'
          format: double
        sun:
          oneOf:
          - $ref: '#/components/schemas/Sun'
          - type: 'null'
        seedLifeYears:
          type:
          - integer
          - 'null'
          format: int32
          description: How long its stored seed stays good.
          minimum: 0
        basedOnId:
          oneOf:
          - $ref: '#/components/schemas/PlantId'
            description: The plant that this is a variety of.
          - type: 'null'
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
    PlantPatch:
      type: object
      properties:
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
        heightCm:
          type:
          - number
          - 'null'
          format: double
        sun:
          oneOf:
          - $ref: '#/components/schemas/Sun'
          - type: 'null'
        seedLifeYears:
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
      - seedLotId
      - notes
      - stepsDone
      - dismissedChecks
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
        seedLotId:
          oneOf:
          - $ref: '#/components/schemas/SeedLotId'
            description: The lot that its seed comes from.
          - type: 'null'
        notes:
          type: string
        stepsDone:
          type: array
          items:
            $ref: '#/components/schemas/PlantingStep'
          description: Its tasks that are ticked off, or were already past when it was entered.
        dismissedChecks:
          type: array
          items:
            $ref: '#/components/schemas/CheckKind'
          description: The kinds of warning about it that the gardener has waved away.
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
        seedLotId:
          oneOf:
          - $ref: '#/components/schemas/SeedLotId'
          - type: 'null'
        notes:
          type: string
        dismissedChecks:
          type: array
          items:
            $ref: '#/components/schemas/CheckKind'
      additionalProperties: false
    PlantingStep:
      type: string
      enum:
      - sow
      - transplant
      - harvest
      - clear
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
    PullRequest:
      type: object
      description: Single plants to end, as when thinning.
      required:
      - points
      properties:
        points:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: Some of the planting's own `points`.
        date:
          type:
          - string
          - 'null'
          format: date
          description: Today by default.
      additionalProperties: false
    Question:
      type: object
      required:
      - key
      - message
      - options
      - answer
      properties:
        key:
          $ref: '#/components/schemas/QuestionKey'
        message:
          type: string
        options:
          type: array
          items:
            $ref: '#/components/schemas/QuestionOption'
        answer:
          type:
          - string
          - 'null'
          description: The value that was given, or that is assumed.
    QuestionKey:
      type: string
      description: The query parameter that takes the answer.
      enum:
      - dateOrder
      - decimal
      - unit
    QuestionOption:
      type: object
      required:
      - value
      - label
      properties:
        value:
          type: string
        label:
          type: string
    RankedBed:
      type: object
      required:
      - objectId
      - objectName
      - room
      - sunHours
      - suitable
      - reasons
      properties:
        objectId:
          $ref: '#/components/schemas/ObjectId'
        objectName:
          type: string
        room:
          type: integer
          description: How many plants fit on the day, up to 1,000.
          minimum: 0
        sunHours:
          type:
          - number
          - 'null'
          format: double
          description: '`null` if the garden has no location.'
        suitable:
          type: boolean
          description: Whether nothing speaks against it.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
    Ranking:
      type: object
      required:
      - date
      - beds
      properties:
        date:
          type: string
          format: date
          description: The day of planting that the beds are judged for.
        beds:
          type: array
          items:
            $ref: '#/components/schemas/RankedBed'
          description: 'Best first: those with room, then with the fewest warnings, the most sun, and the most room.'
    Reason:
      type: object
      required:
      - good
      - text
      properties:
        good:
          type: boolean
          description: Whether it speaks for the bed, or against it.
        text:
          type: string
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
    Repeat:
      type: object
      description: Counted from the first day, so a task for the 31st falls on the last day of a shorter month.
      required:
      - every
      - unit
      properties:
        every:
          type: integer
          format: int32
          minimum: 0
        unit:
          $ref: '#/components/schemas/RepeatUnit'
        until:
          type:
          - string
          - 'null'
          format: date
          description: The last day on which it may fall.
      additionalProperties: false
    RepeatUnit:
      type: string
      enum:
      - day
      - week
      - month
      - year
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
    RowProblem:
      type: object
      required:
      - row
      - column
      - message
      - skipped
      properties:
        row:
          type: integer
          description: As a spreadsheet numbers it.
          minimum: 0
        column:
          type:
          - string
          - 'null'
          description: Its header.
        message:
          type: string
        skipped:
          type: boolean
          description: If not, the row is imported, with that cell kept in its notes.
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
    SeedLot:
      type: object
      required:
      - id
      - plantId
      - vendor
      - sourceUrl
      - packedYear
      - quantity
      - unit
      - seedsPerUnit
      - cost
      - germinationPercent
      - notes
      properties:
        id:
          $ref: '#/components/schemas/SeedLotId'
        plantId:
          $ref: '#/components/schemas/PlantId'
        vendor:
          type:
          - string
          - 'null'
        sourceUrl:
          type:
          - string
          - 'null'
        packedYear:
          type:
          - integer
          - 'null'
          format: int32
        quantity:
          type:
          - number
          - 'null'
          format: double
          description: What the lot held before any planting drew on it; `null` if that isn't known.
        unit:
          $ref: '#/components/schemas/SeedUnit'
        seedsPerUnit:
          type:
          - number
          - 'null'
          format: double
          description: Seeds in one packet, gram or ounce. Without it, such a lot can't be counted down.
        cost:
          type:
          - number
          - 'null'
          format: double
          description: In the user's own currency.
        germinationPercent:
          type:
          - number
          - 'null'
          format: double
          description: At 80, ten seeds are used for every eight plants.
        notes:
          type: string
    SeedLotId:
      type: integer
      format: int64
    SeedLotPatch:
      type: object
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        vendor:
          type:
          - string
          - 'null'
        sourceUrl:
          type:
          - string
          - 'null'
        packedYear:
          type:
          - integer
          - 'null'
          format: int32
        quantity:
          type:
          - number
          - 'null'
          format: double
        unit:
          $ref: '#/components/schemas/SeedUnit'
        seedsPerUnit:
          type:
          - number
          - 'null'
          format: double
        cost:
          type:
          - number
          - 'null'
          format: double
        germinationPercent:
          type:
          - number
          - 'null'
          format: double
        notes:
          type: string
      additionalProperties: false
    SeedLotView:
      allOf:
      - $ref: '#/components/schemas/SeedLot'
      - type: object
        required:
        - plantName
        - plantsSown
        - remaining
        - plantsLeft
        - old
        properties:
          plantName:
            type: string
          plantsSown:
            type: integer
            format: int64
            description: In all the plantings that use it, past and planned.
          remaining:
            type:
            - number
            - 'null'
            format: double
            description: In the lot's unit, and below zero if the plans ask for more than there is. `null` if it can't be told.
          plantsLeft:
            type:
            - integer
            - 'null'
            format: int64
            description: How many more plants it is enough for, likewise.
          old:
            type: boolean
            description: Whether it is past its plant's seed life.
    SeedUnit:
      type: string
      description: '`seeds` also counts cloves, sets and tubers.'
      enum:
      - seeds
      - packets
      - grams
      - ounces
    Severity:
      type: string
      enum:
      - error
      - warning
    Shadow:
      type: object
      required:
      - objectId
      - polygons
      properties:
        objectId:
          $ref: '#/components/schemas/ObjectId'
        polygons:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: number
                format: double
          description: Polygons in the garden's frame. They may overlap, and together they are the shadow.
    Shadows:
      type: object
      required:
      - missing
      - sun
      - shadows
      properties:
        missing:
          oneOf:
          - $ref: '#/components/schemas/Missing'
            description: With it, the rest is empty.
          - type: 'null'
        sun:
          oneOf:
          - $ref: '#/components/schemas/SunPosition'
          - type: 'null'
        shadows:
          type: array
          items:
            $ref: '#/components/schemas/Shadow'
          description: None while the sun is down.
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
    Standing:
      type: object
      required:
      - plantingId
      - objectId
      - label
      properties:
        plantingId:
          $ref: '#/components/schemas/PlantingId'
        objectId:
          $ref: '#/components/schemas/ObjectId'
        label:
          type: string
          description: Such as "8 × Tomato in Long bed".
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
    Succession:
      type: object
      required:
      - sowings
      properties:
        sowings:
          type: array
          items:
            $ref: '#/components/schemas/Filled'
          description: In order.
    SuccessionRequest:
      type: object
      required:
      - plantId
      - everyWeeks
      - times
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        everyWeeks:
          type: integer
          format: int32
          description: From 1 to 26.
          minimum: 0
        times:
          type: integer
          format: int32
          description: How many sowings, from 1 to 26.
          minimum: 0
        date:
          type:
          - string
          - 'null'
          format: date
          description: The first sowing; today by default.
        region:
          oneOf:
          - $ref: '#/components/schemas/Region'
            description: '`all` by default.'
          - type: 'null'
        count:
          type:
          - integer
          - 'null'
          description: |-
            The plants in each sowing, which then takes whatever room is free. Without it, each takes an equal
            strip of the region.
          minimum: 0
        layout:
          oneOf:
          - $ref: '#/components/schemas/Layout'
          - type: 'null'
        spacingCm:
          type:
          - number
          - 'null'
          format: double
        seedLotId:
          oneOf:
          - $ref: '#/components/schemas/SeedLotId'
          - type: 'null'
        dryRun:
          type:
          - boolean
          - 'null'
          description: Answer as the sowings would, with the id 0, and change nothing.
      additionalProperties: false
    Suggestion:
      type: object
      required:
      - plantId
      - plantName
      - plantOn
      - readyOn
      - inStock
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        plantName:
          type: string
        plantOn:
          type: string
          format: date
        readyOn:
          type: string
          format: date
        inStock:
          type: boolean
          description: Whether the caller has seed of it.
    Sun:
      type: string
      description: 'The direct sun that a plant needs: six, four or two hours a day.'
      enum:
      - full
      - partial
      - shade
    SunHours:
      type: object
      required:
      - missing
      - daylightHours
      - map
      - beds
      properties:
        missing:
          oneOf:
          - $ref: '#/components/schemas/Missing'
            description: With it, the rest is empty.
          - type: 'null'
        daylightHours:
          type:
          - number
          - 'null'
          format: double
          description: 'With nothing in the way: 0 in the polar night, and 24 under the midnight sun.'
        map:
          oneOf:
          - $ref: '#/components/schemas/SunMap'
          - type: 'null'
        beds:
          type: array
          items:
            $ref: '#/components/schemas/BedSun'
    SunMap:
      type: object
      description: Square cells from the garden's north-west corner.
      required:
      - cellCm
      - columns
      - rows
      - hours
      properties:
        cellCm:
          type: number
          format: double
        columns:
          type: integer
          minimum: 0
        rows:
          type: integer
          minimum: 0
        hours:
          type: array
          items:
            type: number
            format: double
          description: One for each cell, row by row from the north.
    SunPosition:
      type: object
      required:
      - zenithDeg
      - azimuthDeg
      properties:
        zenithDeg:
          type: number
          format: double
          description: From straight up, as it is seen through the air. Past 90 it has set.
        azimuthDeg:
          type: number
          format: double
          description: Clockwise from north.
    Task:
      type: object
      required:
      - id
      - gardenId
      - title
      - notes
      - objectId
      - dueOn
      - repeat
      - doneDays
      properties:
        id:
          $ref: '#/components/schemas/TaskId'
        gardenId:
          $ref: '#/components/schemas/GardenId'
        title:
          type: string
        notes:
          type: string
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        dueOn:
          type: string
          format: date
          description: The first time, if it repeats.
        repeat:
          oneOf:
          - $ref: '#/components/schemas/Repeat'
          - type: 'null'
        doneDays:
          type: array
          items:
            type: string
            format: date
          description: The due days that are ticked off.
    TaskId:
      type: integer
      format: int64
    TaskPatch:
      type: object
      properties:
        title:
          type: string
        notes:
          type: string
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        dueOn:
          type: string
          format: date
        repeat:
          oneOf:
          - $ref: '#/components/schemas/Repeat'
          - type: 'null'
      additionalProperties: false
    Tick:
      type: object
      required:
      - key
      properties:
        key:
          type: string
          description: The `key` of an entry in the list of tasks.
        done:
          type:
          - boolean
          - 'null'
          description: '`true` by default. `false` takes the tick away, and moves no date back.'
        date:
          type:
          - string
          - 'null'
          format: date
          description: When a planting's step was done; today by default.
      additionalProperties: false
    Todo:
      type: object
      description: One thing to do, on one day.
      required:
      - key
      - step
      - taskId
      - title
      - notes
      - dueOn
      - done
      - repeat
      - objectId
      - objectName
      - plantId
      - plantingIds
      properties:
        key:
          type: string
          description: Names it when ticking it off. It stays the same when a planting's or a one-off task's dates move.
        step:
          oneOf:
          - $ref: '#/components/schemas/PlantingStep'
            description: '`null` for a gardener''s own task.'
          - type: 'null'
        taskId:
          oneOf:
          - $ref: '#/components/schemas/TaskId'
            description: For a gardener's own task.
          - type: 'null'
        title:
          type: string
        notes:
          type: string
        dueOn:
          type: string
          format: date
        done:
          type: boolean
        repeat:
          oneOf:
          - $ref: '#/components/schemas/Repeat'
          - type: 'null'
        objectId:
          oneOf:
          - $ref: '#/components/schemas/ObjectId'
          - type: 'null'
        objectName:
          type:
          - string
          - 'null'
        plantId:
          oneOf:
          - $ref: '#/components/schemas/PlantId'
          - type: 'null'
        plantingIds:
          type: array
          items:
            $ref: '#/components/schemas/PlantingId'
          description: The plantings of one plant in one bed whose step falls on one day make one task.
    TokenId:
      type: integer
      format: int64
    Total:
      type: object
      required:
      - label
      - id
      - grams
      - count
      - harvests
      properties:
        label:
          type: string
          description: The crop's or the bed's name, `YYYY-MM` or `YYYY`. Empty for harvests from no bed.
        id:
          type:
          - integer
          - 'null'
          format: int64
          description: The crop's or the bed's id.
        grams:
          type: number
          format: double
        count:
          type: integer
          format: int64
          description: The sum of the counts.
          minimum: 0
        harvests:
          type: integer
          description: How many harvests.
          minimum: 0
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
    Window:
      type: object
      description: The days, both included, on which to start a plant in one way.
      required:
      - plantId
      - kind
      - from
      - to
      - lastOn
      - harvestFrom
      - harvestTo
      properties:
        plantId:
          $ref: '#/components/schemas/PlantId'
        kind:
          $ref: '#/components/schemas/WindowKind'
        from:
          type: string
          format: date
        to:
          type: string
          format: date
        lastOn:
          type:
          - string
          - 'null'
          format: date
          description: The last day on which it still has time to mature outdoors, if that is after `to`.
        harvestFrom:
          type:
          - string
          - 'null'
          format: date
          description: |-
            When what goes in the ground then can be picked. `null` for `sowIndoors`, for a plant with no
            days to maturity, and where the frost comes first.
        harvestTo:
          type:
          - string
          - 'null'
          format: date
    WindowKind:
      type: string
      enum:
      - sowIndoors
      - sowOutdoors
      - transplant
      - sowAutumn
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
