"""The steps to versions 1 and 2, which are released, and so are never edited."""

VERSION_1 = """
CREATE TABLE tables (
    code TEXT PRIMARY KEY,
    roster TEXT NOT NULL,
    used REAL NOT NULL
);
CREATE TABLE games (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    game INTEGER NOT NULL,
    head TEXT NOT NULL,
    PRIMARY KEY (code, game)
);
CREATE TABLE entries (
    code TEXT NOT NULL,
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    member INTEGER,
    request TEXT,
    PRIMARY KEY (code, game, number),
    FOREIGN KEY (code, game) REFERENCES games ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE practice_results (
    number INTEGER PRIMARY KEY,
    learner BLOB NOT NULL,  -- the SHA-256 of the learner's token
    id TEXT NOT NULL,  -- chosen by the client, so that a result sent twice counts once
    at INTEGER NOT NULL,  -- seconds since 1970, UTC
    cards TEXT NOT NULL,  -- four values, as in "3 3 8 8"
    source TEXT NOT NULL,  -- "practice", "daily", or "chosen" by the learner
    outcome TEXT NOT NULL,  -- "right" or "gave_up"
    ms INTEGER NOT NULL,
    hints INTEGER NOT NULL,  -- 0 to 4: the furthest stage seen, where 4 is a whole answer
    mistakes INTEGER NOT NULL,  -- wrong answers and wrong calls of "no solution"
    UNIQUE (learner, id)
);
CREATE INDEX practice_results_in_order ON practice_results (learner, number);
"""

# Version 1 worked these facts out from the roster of the day. Its games get their results when first read.
_RESULTS = """
CREATE INDEX tables_by_use ON tables (used);
CREATE TABLE results (
    code TEXT NOT NULL,
    game INTEGER NOT NULL,
    date REAL NOT NULL,  -- seconds since 1970, UTC
    result TEXT NOT NULL,
    PRIMARY KEY (code, game)
);
CREATE TABLE hands (
    code TEXT NOT NULL,
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    played TEXT NOT NULL,
    PRIMARY KEY (code, game, number)
);
UPDATE tables SET roster = json_set(
    roster, '$.races_before',
    (json_extract(roster, '$.game_number') - (json_array_length(roster, '$.seats') > 0)) * 1000000
) WHERE json_valid(roster);
UPDATE games SET head = coalesce((
    SELECT json_set(
        head,
        '$.date', used,
        '$.ranking_hidden', json(CASE WHEN
            json_extract(roster, '$.ranking_hidden') AND json_type(head, '$.setup.dealer') = 'null'
        THEN 'true' ELSE 'false' END),
        '$.chosen_hands', json(CASE WHEN
            json_type(head, '$.setup.dealer') = 'null' AND json_extract(head, '$.setup.rules.deck') != 'plain'
            AND (json_array_length(head, '$.setup.deck') != 52
                OR json_type(roster, '$.options.hands') != 'null')
        THEN 'true' ELSE 'false' END)
    ) FROM tables WHERE tables.code = games.code AND json_valid(roster)
), head) WHERE json_valid(head);
"""

# Each learner of version 1 becomes a profile with no name, which the same token opens.
_PROFILES = """
CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used twice, for an old game's head may still hold it
    name TEXT NOT NULL DEFAULT '',
    face TEXT NOT NULL DEFAULT '',
    made REAL NOT NULL,
    erased INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX profiles_being_erased ON profiles (id) WHERE erased;
CREATE TABLE secrets (
    hash BLOB PRIMARY KEY,  -- SHA-256
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    kind TEXT NOT NULL  -- a browser's "token", or the recovery "code"
);
CREATE INDEX secrets_by_profile ON secrets (profile, kind);
INSERT INTO profiles (id, made) SELECT min(number), min(at) FROM practice_results GROUP BY learner;
INSERT INTO secrets SELECT learner, min(number), 'token' FROM practice_results GROUP BY learner;
ALTER TABLE practice_results RENAME TO learners_results;
CREATE TABLE practice_results (
    number INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    id TEXT NOT NULL,  -- from here to the mistakes, as in version 1
    at INTEGER NOT NULL,
    cards TEXT NOT NULL,
    source TEXT NOT NULL,
    outcome TEXT NOT NULL,
    ms INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    puzzle TEXT NOT NULL,  -- the target, the number of cards and the signs
    UNIQUE (profile, id)
);
INSERT INTO practice_results
    SELECT number, profile, id, at, cards, source, outcome, ms, hints, mistakes, '24,4,+-*/'
    FROM learners_results JOIN secrets ON hash = learner;
DROP TABLE learners_results;
CREATE INDEX practice_results_in_order ON practice_results (profile, at);
CREATE TABLE filings (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    code TEXT NOT NULL,
    game INTEGER NOT NULL,
    date REAL NOT NULL,
    seats TEXT NOT NULL,  -- a JSON list
    teacher INTEGER NOT NULL,
    origin TEXT NOT NULL,  -- the code and number of the game where it was played
    summary TEXT,  -- worked out from the result when first wanted
    PRIMARY KEY (code, game, profile),
    UNIQUE (profile, origin)
);
CREATE INDEX filings_in_order ON filings (profile, date, code, game);
CREATE TABLE sittings (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (profile, code)
) WITHOUT ROWID;
CREATE INDEX sittings_by_table ON sittings (code);
CREATE TABLE chores (name TEXT PRIMARY KEY);
"""

_CHAMPIONSHIPS = """
CREATE TABLE championships (
    code TEXT PRIMARY KEY,
    organiser INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    used REAL NOT NULL,  -- when it last changed
    record TEXT NOT NULL
);
CREATE INDEX championships_by_organiser ON championships (organiser);
CREATE INDEX championships_by_use ON championships (used);
CREATE TABLE entrants (
    code TEXT NOT NULL REFERENCES championships ON DELETE CASCADE,
    entrant INTEGER NOT NULL,  -- a place in the record's list
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    name TEXT NOT NULL,
    twin INTEGER NOT NULL,
    face TEXT NOT NULL,
    PRIMARY KEY (code, entrant),
    UNIQUE (profile, code)
);
"""

_SPRINTS = """
CREATE TABLE sprints (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    seed INTEGER NOT NULL,  -- which hands
    at INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    ms INTEGER NOT NULL,  -- on the clock when the last of those was solved
    run TEXT NOT NULL,
    UNIQUE (profile, seed)
);
CREATE INDEX sprints_by_merit ON sprints (profile, solved DESC, ms, at);
"""

# A pupil, a lesson or a task with no class is about to be erased.
_CLASSES = """
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used twice, for a table's roster may still hold it
    teacher INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (teacher, key)
);
CREATE TABLE pupils (
    profile INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    class INTEGER REFERENCES classes ON DELETE SET NULL,
    key TEXT NOT NULL,
    twin INTEGER NOT NULL,
    code TEXT NOT NULL UNIQUE  -- not hashed, so that a card can be printed again
);
CREATE INDEX pupils_by_class ON pupils (class, key);
CREATE TABLE loans (
    hash BLOB PRIMARY KEY REFERENCES secrets ON DELETE CASCADE,
    until REAL NOT NULL
);
CREATE TABLE lessons (
    code TEXT PRIMARY KEY,
    class INTEGER REFERENCES classes ON DELETE SET NULL
);
CREATE INDEX lessons_by_class ON lessons (class);
CREATE TABLE tasks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER REFERENCES classes ON DELETE SET NULL,
    key TEXT NOT NULL,
    day INTEGER NOT NULL,  -- as Python's date.toordinal counts
    puzzle TEXT NOT NULL,
    plan TEXT,  -- an assignment's
    lesson TEXT,  -- a game's table; and whether all its hands are in `work`
    marked INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class, key)
);
CREATE INDEX tasks_by_lesson ON tasks (lesson);
CREATE TABLE work (
    id INTEGER PRIMARY KEY,
    task INTEGER NOT NULL REFERENCES tasks ON DELETE CASCADE,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cards TEXT NOT NULL,
    kind TEXT NOT NULL,
    level INTEGER NOT NULL,
    day INTEGER NOT NULL,
    ending TEXT,
    hints INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    slips TEXT NOT NULL,  -- a JSON list
    UNIQUE (task, profile, number)
);
CREATE INDEX work_in_order ON work (profile, day, task, number, ending, kind, level);
"""

VERSION_2 = _RESULTS + _PROFILES + _SPRINTS + _CHAMPIONSHIPS + _CLASSES
