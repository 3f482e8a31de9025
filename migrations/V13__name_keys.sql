-- Projection: each player's name without its case, width and spaces, for finding namesakes.
alter table player add name_key text not null default '';
create index player_by_name on player (club_id, name_key);
