-- Which projections a club's rows were made by, and up to which event. A club whose marks differ from
-- the running build's is rebuilt at the next start. They sit beside the head because every request
-- reads that row and every write updates it, so keeping and checking them costs no statement.
alter table log_head
  add projected_by  text   not null default '',
  add projected_seq bigint not null default 0;

-- A projection: the players whom something other than an import has named.
create table used_player (
  id      uuid primary key,
  club_id uuid not null
);
create index used_player_of_club on used_player (club_id);
