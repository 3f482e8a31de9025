-- A table link belongs to a table in the room, and may be allowed to open a night.
alter table access_key add column table_number integer;
alter table access_key add column opens_nights boolean not null default false;

-- The table in the room at which a club night's game is played.
create table game_table (
  game_id      uuid primary key,
  club_id      uuid    not null,
  seq          bigint  not null,
  table_number integer not null
);
create index game_table_of_club on game_table (club_id, table_number, seq);
