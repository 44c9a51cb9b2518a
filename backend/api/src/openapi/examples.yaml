# The examples of openapi.yaml. `scripts/check-contract` holds each to its schema, sends each request and
# parameter to a real server, and compares the fields of each reply with the real ones.

# By name, or by `operation.name` where that differs.
parameters:
  id: 1
  gardenId: 1
  userId: 2
  invitationId: 1
  objectId: 1
  plantId: 211
  plantingId: 1
  token: the-secret-of-the-link
  kind: harvests
  date: '2026-06-21'
  from: '2026-05-01'
  to: '2026-09-30'
  list_tasks.to: '2026-05-31'
  time: '17:30'
  year: 2026
  q: tomato
  list_places.q: portland, maine
  latitude: 51.5
  longitude: -0.1
  limit: 20
  cursor: 2026-08-14.12
  list_history.cursor: '12'
  list_removed_photos.cursor: '12'
  since: 1
  sinceTime: '2026-12-25T12:03:24Z'
  basis: the-basis-of-the-replica
  sharing: true
  signInAgain: true
  ifCreatedAt: '2026-12-25T12:03:24Z'
  notAfter: '2200-01-01T00:00:00Z'
  Last-Event-ID: 1
  If-Match: '*'
  Idempotency-Key: 0f6c1d52-7b3e-4a89-9c41-5e2d8b7a3f10
  If-None-Match: W/"the-tag-of-an-earlier-reply"
  dismissed: true
  dryRun: true
  columns: plant,date,amount
  dateOrder: dmy
  decimal: point
  unit: kg
  sheet: Harvests
  matches: '{"Gem":"new"}'
  returnTo: gardens/1
  invite: the-secret-of-the-link
  state: the-state-that-was-sent
  code: the-code-from-the-provider
  iss: https://id.example.com
  error: access_denied
  error_description: The sign-in was cancelled.

# Bodies that are not JSON, by operation. Binary ones are told in words.
files:
  import_table:
    value: |
      Crop,Date,Weight
      Tomato,2026-08-14,1.2 kg
  export_table:
    value: |
      "Crop","Variety","Bed","Harvested on","Weight (g)","Count","Notes"
      "Tomato","","Long bed","2026-08-14",1200,"",""
  export_shopping_list:
    value: |
      "Crop","Variety","Buy","For plants","Needed on","Vendor","Link"
      "Tomato","","1 packet",8,"2027-03-22","",""
  get_calendar:
    value: |
      BEGIN:VCALENDAR
      VERSION:2.0
      PRODID:ICALENDAR-RS
      CALSCALE:GREGORIAN
      NAME:Kitchen garden
      X-WR-CALNAME:Kitchen garden
      BEGIN:VEVENT
      DTEND;VALUE=DATE:20261013
      DTSTAMP:20261225T120325Z
      DTSTART;VALUE=DATE:20261012
      LOCATION:Long bed
      SUMMARY:Clear Tomato from Long bed
      TRANSP:TRANSPARENT
      UID:clear-1@garden.example.com
      END:VEVENT
      END:VCALENDAR
  import_garden:
    summary: Kitchen garden.pansy
    description: The bytes that `export_garden` gave, as with `curl --data-binary @file`.
  export_garden:
    summary: Kitchen garden.pansy
    description: A zip of `garden.json` and `photos/1.jpg`, named in `Content-Disposition`.
  add_photo:
    summary: tomatoes.jpg
    description: The bytes of the picture, as with `curl --data-binary @file`, and not a multipart form.
  get_photo:
    summary: A JPEG of 3,072 by 2,304 pixels
    description: What is kept of an upload of 4,000 by 3,000.
  get_thumbnail:
    summary: A JPEG of 480 by 360 pixels
    description: The thumbnail of an upload of 4,000 by 3,000.

# JSON, by the name of its schema.
bodies:
  # Requests.
  AdminUserPatch: {admin: true}
  Batch:
    summary: Add a second tomato bed
    operations:
    - {op: createObject, body: {name: South bed, widthCm: 120, heightCm: 240}}
    - {op: fill, id: -1, body: {plantId: 211, date: '2026-05-15'}}
  ChatRequest: {gardenId: 1, message: Add a pot for mint}
  ClearRequest: {region: north, date: '2026-10-01'}
  Credentials: {email: gardener@example.com, password: a long enough password}
  DuplicateRequest: {name: Plan B}
  EmailChange: {email: head.gardener@example.com, currentPassword: a long enough password}
  FillRequest: {plantId: 211, region: south, layout: square, count: 2, date: '2026-06-01'}
  GardenPatch: {name: Allotment, lastFrost: 05-01}
  HarvestPatch: {grams: 1350}
  IdentityAnswer: {id: 1}
  IdentityAnswerWithPassword: {id: 1, email: gardener@example.com, password: a long enough password}
  InvitationToken: {token: the-secret-of-the-link}
  JournalEntryPatch: {body: 'First tomatoes, a week early.'}
  ForgottenPassword: {email: gardener@example.com}
  LinkToken: {token: the-secret-of-the-link}
  PasswordReset: {token: the-secret-of-the-link, newPassword: another long password}
  RemindersPatch: {weekly: true, weekday: saturday, hour: 9, alerts: true, ntfy: true}
  TestMessage: {channel: ntfy}
  LoopControl: {action: stop}
  MemberPatch: {role: viewer}
  NewGarden:
    name: Kitchen garden
    widthCm: 800
    heightCm: 600
    timeZone: Europe/London
    latitude: 51.5
    longitude: -0.1
    lastFrost: 04-20
    firstFrost: 10-25
  NewGardenInvitation: {role: editor, expiresInDays: 14}
  NewHarvest: {plantId: 211, objectId: 1, harvestedOn: '2026-08-14', grams: 1200}
  NewJournalEntry: {body: First tomatoes., objectId: 1, observedAt: '2026-07-28'}
  NewMember: {email: neighbour@example.com, role: editor}
  NewObject: {name: Long bed, kind: bed, widthCm: 120, heightCm: 240, elevationCm: 30}
  NewPlant: {name: Sungold, basedOnId: 211, daysToMaturity: 60}
  NewPlanting: {plantId: 211, xCm: 0, yCm: -90, points: [[-30, 0], [30, 0]], plantedOn: '2026-05-15'}
  NewSeedLot: {plantId: 211, packedYear: 2026, quantity: 25, unit: seeds, germinationPercent: 90}
  NewServerInvitation: {expiresInDays: 14}
  NewTask: {title: Feed the tomatoes, objectId: 1, dueOn: '2026-05-23', repeat: {every: 2, unit: week, until: '2026-09-01'}}
  NewToken: {name: Weather station, readOnly: true}
  NewUser: {email: gardener@example.com, password: a long enough password, displayName: Gardener}
  PlanSeasonRequest: {people: 2, wishes: [{plantId: 211, count: 2, priority: 1}]}
  NextSeasonRequest: {date: '2026-11-01', keepOverwintering: true}
  ObjectPatch: {xCm: 200, rotationDeg: 90}
  PasswordChange: {currentPassword: a long enough password, newPassword: another long password}
  PlantPatch: {spacingCm: 50, sourceUrl: 'https://seeds.example.com/sungold'}
  PlantingPatch: {removedOn: '2026-10-10', notes: Staked.}
  PullRequest: {points: [[30, 0]], date: '2026-07-01'}
  RevertRequest: {onConflict: skip}
  SampleRequest: {units: metric, timeZone: Europe/London}
  SeedLotPatch: {quantity: 40}
  SuccessionRequest: {plantId: 211, everyWeeks: 3, times: 2, date: '2026-05-20', region: south, count: 1}
  TaskPatch: {title: Feed and water the tomatoes}
  UndoRequest: {onConflict: skip}
  Tick: {key: task-1-2026-05-23}
  OwnershipTransfer: {userId: 2}
  UnlinkRequest: {currentPassword: a long enough password}
  UserPatch: {displayName: Head gardener, goalLoop: true}

  # Replies, after a real server's, with their lists cut short.
  AcceptedInvitation: {gardenId: 1}
  Advice_Gap:
    items:
    - objectId: 1
      objectName: Long bed
      from: '2026-12-25'
      until: null
      suggestions: [{plantId: 174, plantName: Radish, start: direct, plantOn: '2027-03-16', readyOn: '2027-04-22', inStock: false}]
    next: null
    missing: null
  Advice_SowingWindow:
    items:
    - plantId: 211
      kind: sowIndoors
      start: indoors
      from: '2026-03-17'
      to: '2026-04-28'
      bestFrom: '2026-03-24'
      bestTo: '2026-04-14'
      fromReason:
        message: Too cold from October to May.
        details: {kind: tooCold, when: {from: 10-08, to: 05-18}}
      toReason: {message: Too late to do well before the cold., details: {kind: tooLate}}
      lastOn: null
      harvestFrom: null
      harvestTo: null
    next: null
    missing: null
    unsuited: []
    perennials: []
  BatchResult:
    results:
    - {objectId: 1, plantingId: null, warnings: [], warningDetails: []}
    - objectId: null
      plantingId: 1
      warnings: [Only 8 of the 10 plants fit.]
      warningDetails: [{kind: onlySomeFit, placed: 8, requested: 10}]
  Climate:
    lastFrost: 04-20
    firstFrost: 10-25
    lateLastFrost: 05-05
    earlyFirstFrost: 10-10
    frost: winter
    coldestNight: -5
    hardinessZone: 9a
    # A real reply has twelve months in each list, and six stations.
    months: [{month: 1, low: 2.4, high: 8.1, rain: 59}]
    source:
      message: >-
        Estimated from 6 weather stations, chiefly Heathrow, 24 km away. The garden's own frost dates take the place of
        the estimated ones.
      details: {kind: stations, stations: [{name: Heathrow, distanceKm: 24, altitudeM: 25}], ownFrostDates: true}
      rough: false
      distanceKm: 24
      credits: [WMO Climatological Standard Normals 1991–2020]
    estimate: {lastFrost: 03-28, firstFrost: 11-21, months: [{month: 1, low: 2.4, high: 8.1, rain: 59}]}
    nearestTown:
      name: Lambeth
      region: England
      country: GB
      latitude: 51.496
      longitude: -0.112
      altitude: 6
      timeZone: Europe/London
  Capabilities:
    version: 0.1.0
    agent: true
    oidc: true
    oidcName: single sign-on
    localAuth: true
    registration: open
    firstRun: false
    weatherHost: api.open-meteo.com
    email: true
    ntfy: true
    adminContact: null
  ChangeSetDetail:
    id: 1
    gardenId: 1
    source: ui
    actor: {id: 1, displayName: Gardener}
    summary: Added Long bed (1.2 m x 2.4 m)
    summaryDetails: {kind: firstChanges}
    status: complete
    agentRunId: null
    goalLoopId: null
    reverts: null
    revertedBy: null
    stayed: []
    stayedDetails: []
    createdAt: '2026-12-25T12:03:24Z'
    changes:
    - text: Added Long bed (1.2 m x 2.4 m)
      details: {kind: objectAdded, objectName: Long bed, widthCm: 120, heightCm: 240}
      reversals: []
      objectId: 1
      date: null
    revisions:
    - entity: object
      entityId: 1
      before: null
      after:
        id: 1
        gardenId: 1
        name: Long bed
        kind: bed
        shape: rect
        xCm: 105
        yCm: 165
        widthCm: 120
        heightCm: 240
        rotationDeg: 0
        elevationCm: 30
        points: null
        zIndex: 0
        color: null
        notes: ''
        removedOn: null
        locked: false
        dismissedChecks: []
        cover: null
        heatedToC: null
        coverDates: null
  Cleared: {count: 2, plantingIds: [1]}
  Conversation:
    items:
    - id: 1
      role: user
      text: Keep going until every herb has a pot
      runId: 1
      changeSetId: null
      undone: false
      stayed: []
      stayedDetails: []
      failed: false
      stopReason: null
      steps: []
      warning: null
      createdAt: '2026-12-25T12:03:24Z'
    - id: 2
      role: assistant
      text: I added a pot for the mint.
      runId: 1
      changeSetId: 1
      undone: false
      stayed: []
      stayedDetails: []
      failed: false
      stopReason: complete
      steps:
      - name: create_object
        arguments: {name: Mint pot, kind: container, width: 30 cm}
        ok: true
        summary: Added Mint pot (30 cm x 30 cm).
        changeCount: 1
        warnings: []
        effect: changed
      - name: goal_loop_start
        arguments: {goal: A pot for every herb, loopPrompt: Pot the next herb., maxContinuations: 1}
        ok: true
        summary: Started a goal loop of up to 1 continuations.
        changeCount: 0
        warnings: []
        effect: changed
      warning: null
      createdAt: '2026-12-25T12:03:24Z'
    next: null
    runs: []
  CreatedInvitation:
    id: 1
    gardenId: 1
    role: editor
    createdBy: 1
    createdAt: '2026-12-25T12:03:25Z'
    expiresAt: '2027-01-08T12:03:25Z'
    url: 'https://garden.example.com/register?invite=the-secret-of-the-link'
    token: the-secret-of-the-link
  CreatedToken:
    id: 1
    name: Weather station
    readOnly: true
    createdAt: '2026-12-25T12:03:26Z'
    lastUsedAt: null
    token: pansy_the-secret-of-the-token
  Filled:
    id: 1
    gardenId: 1
    objectId: 1
    plantId: 211
    xCm: 0
    yCm: 30
    points: [[-30.0, 0.0], [30.0, 0.0]]
    spacingCm: 60
    plantedOn: '2026-06-01'
    removedOn: null
    sownOn: null
    seedLotId: null
    notes: ''
    start: indoors
    stepsDone: [sow]
    yearlyStepsDone: []
    dismissedChecks: []
    count: 2
    expectedEndOn: '2026-10-25'
    warnings: []
    warningDetails: []
  FullGarden:
    garden: &garden
      id: 1
      name: Kitchen garden
      widthCm: 800
      heightCm: 600
      units: metric
      timeZone: Europe/London
      latitude: 51.5
      longitude: -0.1
      altitudeM: 25
      lastFrost: 04-20
      firstFrost: 10-25
      temperatures: null
      backdrop: null
      wishList: null
      weather: false
      role: owner
    seq: 12
    today: '2026-12-25'
    objects: &objects
    - id: 1
      gardenId: 1
      name: Long bed
      kind: bed
      shape: rect
      xCm: 105
      yCm: 165
      widthCm: 120
      heightCm: 240
      rotationDeg: 0
      elevationCm: 30
      points: null
      zIndex: 0
      color: null
      notes: ''
      removedOn: null
      locked: false
      dismissedChecks: []
      cover: null
      heatedToC: null
      coverDates: null
    plantings:
    - id: 1
      gardenId: 1
      objectId: 1
      plantId: 211
      xCm: 0
      yCm: -90
      points: [[-30.0, 0.0], [30.0, 0.0]]
      spacingCm: 60
      plantedOn: '2026-05-15'
      removedOn: null
      sownOn: null
      seedLotId: null
      notes: ''
      start: indoors
      stepsDone: [sow]
      yearlyStepsDone: []
      dismissedChecks: []
      count: 2
      expectedEndOn: '2026-10-12'
    plants: &plants
    - id: 211
      ownerId: null
      name: Tomato
      synonyms: [cherry tomato, plum tomato]
      category: vegetable
      spacingCm: 60
      inRowCm: 50
      rowSpacingCm: 90
      color: '#d9432f'
      icon: bush
      lifeCycle: annual
      daysToMaturity: 85
      harvestDays: 65
      latinName: Solanum lycopersicum
      family: Solanaceae
      frost: tender
      sowing: {sowIndoors: {from: -8, to: -6}, sowOutdoors: null, transplant: {from: 1, to: 3}, sowAutumn: null}
      usesSowingWeeks: false
      growing:
        starts: [indoors, bought]
        setKind: null
        weeksIndoors: 7
        headStartDays: null
        depthCm: 0.5
        emergeDays: {low: 5, high: 10}
        yieldGrams: {low: 1500, high: 4000}
        plantsPerPerson: 3
        seedsPerGram: 405
        seedsPerPacket: 25
        successionDays: null
        bearsAfterYears: null
        ripeAfterSpringDays: null
        pruning: null
      climateNeeds: &tomato_needs
        {startC: 13, baseC: 6, bestC: 19, heatC: 27, survivesC: 0, winterBelowC: null,
         winter: null, dayLength: null, timing: null, holdsInWinter: false}
      heightCm: 150
      sun: full
      seedLifeYears: 4
      basedOnId: null
      typeId: null
      vendor: null
      sourceUrl: null
  GardenObject:
    id: 1
    gardenId: 1
    name: Long bed
    kind: bed
    shape: rect
    xCm: 105
    yCm: 165
    widthCm: 120
    heightCm: 240
    rotationDeg: 0
    elevationCm: 30
    points: null
    zIndex: 0
    color: null
    notes: ''
    removedOn: null
    locked: false
    dismissedChecks: []
    cover: null
    heatedToC: null
    coverDates: null
  GardenReplica:
    garden: *garden
    seq: 12
    seqTime: '2026-12-25T12:03:24Z'
    basis: the-basis-of-the-replica
    now: '2026-12-25T12:10:00Z'
    objects: *objects
    plantings:
    - id: 1
      gardenId: 1
      objectId: 1
      plantId: 211
      xCm: 0
      yCm: -90
      points: [[-30.0, 0.0], [30.0, 0.0]]
      spacingCm: 60
      plantedOn: '2026-05-15'
      removedOn: null
      sownOn: null
      seedLotId: null
      notes: ''
      start: indoors
      stepsDone: [sow]
      yearlyStepsDone: []
      dismissedChecks: []
      count: 2
      expectedEndOn: '2026-10-12'
      stepDays:
        {start: indoors, sow: '2026-03-27', hardenOff: '2026-05-08', transplant: '2026-05-15', harvest: '2026-08-08',
         clear: '2026-10-12', yearly: []}
    plants: *plants
    journal:
    - {id: 1, gardenId: 1, objectId: 1, plantingId: null, observedAt: '2026-07-28', body: First tomatoes., photoIds: []}
    journalFrom: null
    harvests:
    - {id: 1, gardenId: 1, plantId: 211, objectId: 1, harvestedOn: '2026-08-14', grams: 1200, count: null, notes: ''}
    harvestsFrom: null
    tasks:
    - {id: 1, gardenId: 1, title: Feed the tomatoes, notes: '', objectId: 1, dueOn: '2026-05-23', repeat: {every: 2, unit: week, until: '2026-09-01'}}
    ticks: [{id: 1, gardenId: 1, taskId: 1, dueOn: '2026-05-23'}]
  GardenView:
    id: 1
    name: Kitchen garden
    widthCm: 800
    heightCm: 600
    units: metric
    timeZone: Europe/London
    latitude: 51.5
    longitude: -0.1
    altitudeM: 25
    lastFrost: 04-20
    firstFrost: 10-25
    temperatures: null
    backdrop: null
    wishList: null
    weather: false
    role: owner
  GoalLoop:
    id: 1
    gardenId: 1
    state: paused
    reason: cap
    continuations: 1
    maxContinuations: 1
    goal: A pot for every herb
    loopPrompt: Pot the next herb.
    summary: null
    verified: false
    checks:
    - {text: No new errors in the plan, holds: true, detail: null, requirement: {kind: noNewErrors}, failures: [], moreCount: 0}
    runId: null
    turns:
    - runId: 1
      continuation: null
      message: Keep going until every herb has a pot
      status: done
      changeSetId: 1
      undone: false
      stayed: []
      stayedDetails: []
      changes:
      - text: Added Mint pot (30 cm x 30 cm)
        details: {kind: objectAdded, objectName: Mint pot, widthCm: 30, heightCm: 30}
        reversals: []
        objectId: 1
        date: null
      changeCount: 1
  HarvestTotals:
    all: {label: '', id: null, grams: 1200, count: 0, harvests: 1}
    byCrop: [{label: Tomato, id: 211, grams: 1200, count: 0, harvests: 1}]
    byBed: [{label: Long bed, id: 1, grams: 1200, count: 0, harvests: 1}]
    byMonth: [{label: 2026-08, id: null, grams: 1200, count: 0, harvests: 1}]
    byYear: [{label: '2026', id: null, grams: 1200, count: 0, harvests: 1}]
  HarvestView:
    id: 1
    gardenId: 1
    plantId: 211
    objectId: 1
    harvestedOn: '2026-08-14'
    grams: 1200
    count: null
    notes: ''
    plantName: Tomato
  ImportReport:
    imported: 1
    seedImportId: null
    suggestions: []
    sheet: null
    sheets: []
    headerRow: 1
    fields: [plant, variety, bed, date, count, amount, ounces, unit, notes, cropAmount, dayAmount]
    columns:
    - {header: Crop, field: plant, samples: [Tomato]}
    - {header: Date, field: date, samples: ['2026-08-14']}
    - {header: Weight, field: amount, samples: [1.2 kg]}
    names: [{kind: plant, text: Tomato, name: Tomato, how: exact, rows: 1}]
    questions: []
    warnings: []
    warningDetails: []
    problems: []
  InvitationPreview: {firstRun: false, gardenName: Kitchen garden, role: editor, invitedBy: Gardener, canRegister: true}
  JournalEntry:
    id: 1
    gardenId: 1
    objectId: 1
    plantingId: null
    observedAt: '2026-07-28'
    body: First tomatoes.
    photoIds: []
  Link: {url: 'https://garden.example.com/shared/the-secret-of-the-link', token: the-secret-of-the-link}
  OidcLinkStart: {url: 'https://id.example.com/authorize?response_type=code&client_id=pansy&state=the-state-that-was-sent'}
  OidcSignIn:
    user:
      id: 1
      email: gardener@example.com
      displayName: Gardener
      admin: false
      goalLoop: false
      emailConfirmed: false
      hasPassword: true
      linked: true
      linkedAs: Gardener (gardener@example.com)
    url: https://garden.example.com/gardens/1
  PendingIdentityView:
    id: 1
    label: Gardener (gardener@example.com)
    linking: false
    matchingEmail: gardener@example.com
    canRegister: true
  LinkStatus: {createdAt: '2026-12-25T12:03:24Z'}
  List_ApiToken:
    items: [{id: 1, name: Weather station, readOnly: true, createdAt: '2026-12-25T12:03:24Z', lastUsedAt: null}]
    next: null
  List_ChangeSet:
    items:
    - id: 1
      gardenId: 1
      source: agent
      actor: {id: 1, displayName: Gardener}
      summary: 'Continuation 1 of 1: A pot for every herb'
      summaryDetails: {kind: plainText, text: 'Continuation 1 of 1: A pot for every herb'}
      status: complete
      agentRunId: 1
      goalLoopId: 1
      reverts: null
      revertedBy: null
      stayed: []
      stayedDetails: []
      createdAt: '2026-12-25T12:03:24Z'
    next: null
  List_Check:
    items:
    - kind: crowding
      severity: warning
      message: Tomato stands too close to itself in Long bed from 24 May 2027.
      details: {kind: crowded, plantName: Tomato, objectName: Long bed, neighbourName: null, startsOn: '2027-05-24'}
      objectId: 1
      otherObjectId: null
      plantingId: 1
      at: [105.0, 225.0]
      dismissed: false
    next: null
  List_GardenView:
    items:
    - id: 1
      name: Kitchen garden
      widthCm: 800
      heightCm: 600
      units: metric
      timeZone: Europe/London
      latitude: 51.5
      longitude: -0.1
      altitudeM: 25
      lastFrost: 04-20
      firstFrost: 10-25
      temperatures: null
      backdrop: null
      wishList: null
      weather: false
      role: owner
    next: null
  List_Town:
    items:
    - name: Portland
      region: Maine
      country: US
      latitude: 43.657
      longitude: -70.259
      altitude: 19
      timeZone: America/New_York
    next: null
  List_HarvestView:
    items:
    - id: 1
      gardenId: 1
      plantId: 211
      objectId: 1
      harvestedOn: '2026-08-14'
      grams: 1200
      count: null
      notes: ''
      plantName: Tomato
    next: null
  List_Invitation:
    items:
    - id: 1
      gardenId: 1
      role: editor
      createdBy: 1
      createdAt: '2026-12-25T12:03:24Z'
      expiresAt: '2027-01-08T12:03:24Z'
    next: null
  List_JournalEntry:
    items:
    - {id: 1, gardenId: 1, objectId: 1, plantingId: null, observedAt: '2026-07-28', body: First tomatoes., photoIds: []}
    next: null
  List_Member:
    items:
    - {userId: 1, email: gardener@example.com, displayName: Gardener, role: owner}
    - {userId: 2, email: neighbour@example.com, displayName: Neighbour, role: editor}
    next: null
  ShoppingList:
    items:
    - plantId: 211
      plantName: Tomato
      supply: seed
      neededOn: '2027-03-22'
      overdue: false
      plants: 30
      plantsShort: 8
      buy: {quantity: 1, unit: packets, seedsPerUnit: 25}
      buyText: 1 packet
      plantingIds: [4]
      uncountedLots: 0
      vendor: null
      sourceUrl: null
    next: null
    year: 2027
    from: '2027-01-01'
    to: '2027-12-31'
    years: [2027]
  Bought:
    lot:
      id: 1
      plantId: 211
      vendor: null
      sourceUrl: null
      packedYear: 2026
      quantity: 25
      unit: seeds
      seedsPerUnit: null
      cost: null
      germinationPercent: 90
      notes: ''
      plantName: Tomato
      supply: seed
      plantsSown: 0
      remaining: 25
      plantsLeft: 22
      old: false
    plantingIds: [4]
  SharedSeed:
    sharing: false
    boxes:
    - {ownerId: 2, ownerName: Neighbour, lots: []}
  List_PlantingYield:
    items:
    - plantingId: 1
      objectId: 1
      plantId: 211
      plantName: Tomato
      count: 2
      from: '2026-08-08'
      to: '2026-10-12'
      expectedGrams: {low: 3000, high: 8000}
      adjustment: null
      pickedGrams: 1200
      pickedCount: 0
    next: null
  PlantGuide:
    plantId: 211
    notes: Give tomatoes the warmest, sunniest spot that you have.
    starts: [indoors, bought]
    daysFromSowing: null
    daysFromPlanting: 70
    companions:
    - plantId: 167
      plantName: Potato
      effect: hinders
      evidence: extension
      why: Late blight spreads between tomatoes and potatoes.
      source: University of Minnesota Extension
    sources:
    - {source: 7 CFR 201.46, figures: [seeds_per_g]}
    missing: []
  List_Plant:
    items:
    - id: 211
      ownerId: null
      name: Tomato
      synonyms: [cherry tomato, plum tomato]
      category: vegetable
      spacingCm: 60
      inRowCm: 50
      rowSpacingCm: 90
      color: '#d9432f'
      icon: bush
      lifeCycle: annual
      daysToMaturity: 85
      harvestDays: 65
      latinName: Solanum lycopersicum
      family: Solanaceae
      frost: tender
      sowing: {sowIndoors: {from: -8, to: -6}, sowOutdoors: null, transplant: {from: 1, to: 3}, sowAutumn: null}
      usesSowingWeeks: false
      growing:
        starts: [indoors, bought]
        setKind: null
        weeksIndoors: 7
        headStartDays: null
        depthCm: 0.5
        emergeDays: {low: 5, high: 10}
        yieldGrams: {low: 1500, high: 4000}
        plantsPerPerson: 3
        seedsPerGram: 405
        seedsPerPacket: 25
        successionDays: null
        bearsAfterYears: null
        ripeAfterSpringDays: null
        pruning: null
      climateNeeds: *tomato_needs
      heightCm: 150
      sun: full
      seedLifeYears: 4
      basedOnId: null
      typeId: null
      vendor: null
      sourceUrl: null
    next: null
  List_SeedLotView:
    items:
    - id: 1
      plantId: 211
      vendor: null
      sourceUrl: null
      packedYear: 2026
      quantity: 25
      unit: seeds
      seedsPerUnit: null
      cost: null
      germinationPercent: 90
      notes: ''
      plantName: Tomato
      supply: seed
      plantsSown: 0
      remaining: 25
      plantsLeft: 22
      old: false
    next: null
  List_Todo:
    items:
    - key: task-1
      step: null
      taskId: 1
      title: Turn the compost
      notes: ''
      dueOn: '2026-12-25'
      done: false
      repeat: null
      objectId: null
      objectName: null
      plantId: null
      plantingIds: []
    next: null
  List_User:
    items:
    - id: 1
      email: gardener@example.com
      displayName: Gardener
      admin: true
      goalLoop: true
      emailConfirmed: false
      hasPassword: true
      linked: false
      linkedAs: null
    next: null
  Member: {userId: 2, email: neighbour@example.com, displayName: Neighbour, role: editor}
  NextSeason: {ended: [{plantingId: 1, objectId: 1, label: 2 × Tomato in Long bed}], kept: []}
  List_RemovedPhoto:
    items:
    - {id: 1, createdAt: '2026-12-25T12:03:24Z', thumbnail: 'data:image/jpeg;base64,/9j/4AAQSkZJRg=='}
    next: null
  List_SeedImport:
    items:
    - {id: 1, createdAt: '2026-12-25T12:03:24Z', lots: 12}
    next: null
  SeedImportReverted: {removed: 12, conflicts: []}
  Photo: {id: 1, widthPx: 3072, heightPx: 2304}
  Plant:
    id: 1
    ownerId: 1
    name: Sungold
    synonyms: []
    category: vegetable
    spacingCm: 60
    inRowCm: 50
    rowSpacingCm: 90
    color: '#d9432f'
    icon: bush
    lifeCycle: annual
    daysToMaturity: 60
    harvestDays: 65
    latinName: Solanum lycopersicum
    family: Solanaceae
    frost: tender
    sowing: {sowIndoors: {from: -8, to: -6}, sowOutdoors: null, transplant: {from: 1, to: 3}, sowAutumn: null}
    usesSowingWeeks: false
    growing:
      starts: [indoors, bought]
      setKind: null
      weeksIndoors: 7
      headStartDays: null
      depthCm: 0.5
      emergeDays: {low: 5, high: 10}
      yieldGrams: {low: 1500, high: 4000}
      plantsPerPerson: 3
      seedsPerGram: 405
      seedsPerPacket: 25
      successionDays: null
      bearsAfterYears: null
      ripeAfterSpringDays: null
      pruning: null
    climateNeeds: *tomato_needs
    heightCm: 150
    sun: full
    seedLifeYears: 4
    basedOnId: 211
    typeId: null
    vendor: null
    sourceUrl: null
  PlantingView:
    id: 1
    gardenId: 1
    objectId: 1
    plantId: 211
    xCm: 0
    yCm: -90
    points: [[-30.0, 0.0], [30.0, 0.0]]
    spacingCm: 60
    plantedOn: '2026-05-15'
    removedOn: null
    sownOn: null
    seedLotId: null
    notes: ''
    start: indoors
    stepsDone: [sow]
    yearlyStepsDone: []
    dismissedChecks: []
    count: 2
    expectedEndOn: '2026-10-12'
  PlanProgress: {share: 0.4}
  Problem:
    type: about:blank
    title: Conflict
    status: 409
    code: stale_plan
    detail: The plan is no longer the one that was previewed, so nothing was planted. Preview it again.
  SeasonPlan:
    from: '2027-01-01'
    to: '2028-01-01'
    tag: 5f1c0e7a9b3d42c6e8a01b7d
    plantings:
    - id: 1
      gardenId: 1
      objectId: 1
      plantId: 211
      xCm: 0
      yCm: -90
      points: [[-30.0, 0.0], [30.0, 0.0]]
      spacingCm: 60
      plantedOn: '2027-05-22'
      removedOn: '2027-10-04'
      sownOn: null
      seedLotId: null
      notes: ''
      start: indoors
      stepsDone: []
      yearlyStepsDone: []
      dismissedChecks: []
      count: 2
      expectedEndOn: '2027-10-04'
      wishIndex: 0
      why: It goes in at its best time here, for picking from 31 Jul 2027.
      whyDetails: [{kind: bestDays, harvestFrom: '2027-07-31'}]
      sowOn: '2027-04-03'
      harvestFrom: '2027-07-31'
      harvestTo: '2027-10-04'
      expectedGrams: {low: 3600, high: 9000}
    wishes: [{plantId: 211, wanted: 2, planned: 2, reason: null, reasonDetails: null, adjustment: null}]
  PublicPlan:
    garden: {name: Kitchen garden, widthCm: 800, heightCm: 600, units: metric}
    today: '2026-12-25'
    objects:
    - id: 1
      gardenId: 1
      name: Long bed
      kind: bed
      shape: rect
      xCm: 105
      yCm: 165
      widthCm: 120
      heightCm: 240
      rotationDeg: 0
      elevationCm: 30
      points: null
      zIndex: 0
      color: null
      notes: ''
      removedOn: null
      locked: false
      dismissedChecks: []
      cover: null
      heatedToC: null
      coverDates: null
    plantings:
    - id: 1
      gardenId: 1
      objectId: 1
      plantId: 211
      xCm: 0
      yCm: -90
      points: [[-30.0, 0.0], [30.0, 0.0]]
      spacingCm: 60
      plantedOn: '2026-05-15'
      removedOn: null
      sownOn: null
      seedLotId: null
      notes: ''
      start: indoors
      stepsDone: [sow]
      yearlyStepsDone: []
      dismissedChecks: []
      count: 2
      expectedEndOn: '2026-10-12'
    plants:
    - id: 211
      ownerId: null
      name: Tomato
      synonyms: [cherry tomato, plum tomato]
      category: vegetable
      spacingCm: 60
      inRowCm: 50
      rowSpacingCm: 90
      color: '#d9432f'
      icon: bush
      lifeCycle: annual
      daysToMaturity: 85
      harvestDays: 65
      latinName: Solanum lycopersicum
      family: Solanaceae
      frost: tender
      sowing: {sowIndoors: {from: -8, to: -6}, sowOutdoors: null, transplant: {from: 1, to: 3}, sowAutumn: null}
      usesSowingWeeks: false
      growing:
        starts: [indoors, bought]
        setKind: null
        weeksIndoors: 7
        headStartDays: null
        depthCm: 0.5
        emergeDays: {low: 5, high: 10}
        yieldGrams: {low: 1500, high: 4000}
        plantsPerPerson: 3
        seedsPerGram: 405
        seedsPerPacket: 25
        successionDays: null
        bearsAfterYears: null
        ripeAfterSpringDays: null
        pruning: null
      climateNeeds: *tomato_needs
      heightCm: 150
      sun: full
      seedLifeYears: 4
      basedOnId: null
      typeId: null
      vendor: null
      sourceUrl: null
  Ranking:
    date: '2027-04-27'
    beds:
    - objectId: 1
      objectName: Long bed
      room: 1
      sunHours: 11.7
      suitable: true
      reasons:
      - {good: true, text: It has room for 1., details: {kind: hasRoom, count: 1, afterClearing: false}}
      - {good: true, text: Rotation allows its family (Solanaceae) there., details: {kind: rotationAllows, family: Solanaceae}}
      - {good: true, text: It gets 11.7 hours of sun in June., details: {kind: enoughSun, sunHours: 11.7, measuredOn: '2027-06-15'}}
  Reverted:
    id: 2
    gardenId: 1
    source: ui
    actor: {id: 1, displayName: Gardener}
    summary: 'Undo: Added Long bed (1.2 m x 2.4 m)'
    summaryDetails: {kind: undo, originalId: 1, originalSummary: Added Long bed (1.2 m x 2.4 m), inPart: false}
    status: complete
    agentRunId: null
    goalLoopId: null
    reverts: 1
    revertedBy: null
    stayed: []
    stayedDetails: []
    createdAt: '2026-12-25T12:03:25Z'
    remarks: []
    remarkDetails: []
    conflicts: []
  Run:
    id: 1
    gardenId: 1
    status: done
    message: Keep going until every herb has a pot
    goalLoopId: 1
    continuation: null
    model: local/model
    modelCalls: 2
    inputTokens: 6400
    outputTokens: 80
    text: I added a pot for the mint.
    steps:
    - name: create_object
      arguments: {name: Mint pot, kind: container, width: 30 cm}
      ok: true
      summary: Added Mint pot (30 cm x 30 cm).
      changeCount: 1
      warnings: []
      effect: changed
    changeSetId: 1
    stopReason: complete
    createdAt: '2026-12-25T12:03:24Z'
    startedAt: '2026-12-25T12:03:24Z'
    finishedAt: '2026-12-25T12:03:24Z'
  SeedLotView:
    id: 1
    plantId: 211
    vendor: null
    sourceUrl: null
    packedYear: 2026
    quantity: 25
    unit: seeds
    seedsPerUnit: null
    cost: null
    germinationPercent: 90
    notes: ''
    plantName: Tomato
    supply: seed
    plantsSown: 0
    remaining: 25
    plantsLeft: 22
    old: false
  Shadows:
    missing: null
    sun: {zenithDeg: 57.63, azimuthDeg: 267.71}
    shadows:
    - objectId: 1
      polygons:
      - [[736.796037, 31.146298], [736.796037, 151.146298], [390.0, 165.0], [210.0, 165.0], [210.0, 45.0], [556.796037, 31.146298]]
  Succession:
    sowings:
    - id: 17
      gardenId: 1
      objectId: 1
      plantId: 211
      xCm: -30
      yCm: 30
      points: [[0.0, 0.0]]
      spacingCm: 60
      plantedOn: '2026-05-20'
      removedOn: null
      sownOn: null
      seedLotId: null
      notes: ''
      start: indoors
      stepsDone: [sow]
      yearlyStepsDone: []
      dismissedChecks: []
      count: 1
      expectedEndOn: '2026-10-17'
      warnings: []
      warningDetails: []
    - id: 18
      gardenId: 1
      objectId: 1
      plantId: 211
      xCm: 30
      yCm: 30
      points: [[0.0, 0.0]]
      spacingCm: 60
      plantedOn: '2026-06-10'
      removedOn: null
      sownOn: null
      seedLotId: null
      notes: ''
      start: indoors
      stepsDone: [sow]
      yearlyStepsDone: []
      dismissedChecks: []
      count: 1
      expectedEndOn: '2026-10-25'
      warnings: []
      warningDetails: []
  SunHours:
    missing: null
    daylightHours: 16.5
    map:
      cellCm: 200
      columns: 4
      rows: 3
      hours: [11.75, 0.0, 12.0, 15.0, 15.25, 16.5, 15.25, 14.25, 16.5, 16.5, 16.5, 16.0]
    beds: [{objectId: 1, hours: 13}]
  Task:
    id: 1
    gardenId: 1
    title: Feed the tomatoes
    notes: ''
    objectId: 1
    dueOn: '2026-05-23'
    repeat: {every: 2, unit: week, until: '2026-09-01'}
    doneDays: []
  User:
    id: 1
    email: gardener@example.com
    displayName: Gardener
    admin: true
    goalLoop: true
    emailConfirmed: false
    hasPassword: true
    linked: false
    linkedAs: null
  NtfySubscription: {serverUrl: 'https://ntfy.example.com/', topic: pansy-Zk3vQ9xT1mBw7LcR2yHn8sUa}
  RemindersView: {weekly: true, weekday: saturday, hour: 9, alerts: true, email: false, ntfy: true, nextWeeklyAt: '2026-05-09T08:00:00Z'}
  TestOutcome: {sent: true, problem: null}
  Weather:
    status: fresh
    days:
    - {date: '2026-05-06', lowC: 5.2, groundLowC: 5.2, highC: 12.4, rainMm: 3.1, evaporationMm: 1.9, sky: rain}
    - {date: '2026-05-07', lowC: -1.5, groundLowC: -4.5, highC: 11, rainMm: 0, evaporationMm: 2.6, sky: clear}
    alerts:
    - kind: frost
      date: '2026-05-07'
      plantingIds: [1]
      details: {kind: frost, lowC: -1.5, groundLowC: -4.5}
      title: Frost tonight, down to -2 °C
      message: Cover Basil in Long bed.
    taskWarnings:
    - key: transplant-2
      plantingIds: [2]
      reason: frost
      firstGoodDay: '2026-05-08'
      message: A frost is forecast that would harm Tomato. The first good day is Friday 8 May.
    fetchedAt: '2026-05-06T06:00:00Z'
    ageSeconds: 5400
    problem: null

  # The data of events.
  ChangeEvent: &change
    seq: 1
    changeSet:
      id: 1
      gardenId: 1
      source: agent
      actor: {id: 1, displayName: Gardener}
      summary: Keep going until every herb has a pot
      summaryDetails: {kind: plainText, text: Keep going until every herb has a pot}
      status: open
      agentRunId: 1
      goalLoopId: null
      reverts: null
      revertedBy: null
      stayed: []
      stayedDetails: []
      createdAt: '2026-12-25T12:03:25Z'
    revisions:
    - entity: object
      entityId: 1
      before: null
      after:
        id: 1
        gardenId: 1
        name: Mint pot
        kind: container
        shape: rect
        xCm: 60
        yCm: 60
        widthCm: 30
        heightCm: 30
        rotationDeg: 0
        elevationCm: 0
        points: null
        zIndex: 0
        color: null
        notes: ''
        removedOn: null
        locked: false
        dismissedChecks: []
        cover: null
        heatedToC: null
        coverDates: null
  GardenChanges: {reset: false, changes: [*change], seq: 1, now: '2026-12-25T12:10:00Z'}
  ChatStarted: {runId: 1}
  ChatText: {delta: I added a pot for the mint.}
  ChatTextReset: {text: I added a pot}
  ChatToolCall: {name: create_object, arguments: {name: Mint pot, kind: container, width: 30 cm}}
  ChatToolResult: {name: create_object, ok: true, summary: Added Mint pot (30 cm x 30 cm)., changeCount: 1, warnings: []}
  TurnDone:
    runId: 1
    reply: I added a pot for the mint.
    changeSetId: 1
    truncated: false
    stopReason: complete
    warning: null
  GoalLoopEvent: {id: 1, status: {state: active, reason: null, continuations: 0, maxContinuations: 1}}
  ResetEvent: {seq: 512}
  RunEvent: {runId: 1, status: queued}
  SharingEvent: {gardenId: 1}
  TurnError: {message: The model can't be reached., changeSetId: null}
