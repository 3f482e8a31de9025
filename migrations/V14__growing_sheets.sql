-- Projections for sheets that come again. The defaults last only until each club has been rebuilt.

alter table sheet_import
  add partial        boolean not null default false,
  add series         uuid,
  add opening        text    not null default '',
  add undated        boolean,
  add options_json   text    not null default '{"byName":{}}',
  add spellings_json text    not null default '[]';

-- The sheet's date for these hands. Their night's own date can be amended.
alter table imported_hands add date date not null default 'epoch';

-- One player's part in one imported hand, for best hands and head-to-head records.
create table imported_seat (
  club_id        uuid           not null,
  sheet_id       uuid           not null,
  competition_id uuid           not null,
  -- The event that brought the hand, and the hand's place in that event.
  seq            bigint         not null,
  place          integer        not null,
  line           integer        not null,
  sheet_row      integer        not null,
  player_id      uuid           not null,
  part           text           not null,
  points         numeric(20, 2) not null,
  -- Null unless this player won and the sheet gives the faan.
  faan           integer,
  primary key (competition_id, seq, place, line)
);
create index imported_seat_of_player on imported_seat (player_id);
create index imported_seat_of_club on imported_seat (club_id);
