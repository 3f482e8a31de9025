-- A competition's announcement. No earlier log holds one, so the defaults are what a rebuild gives.
alter table competition
  add column starts_at  time,
  add column venue      text,
  add column note_text  uuid,
  add column places     integer,
  add column sign_up    boolean not null default false,
  add column entry_fee  numeric,
  add column weekly     boolean not null default false,
  add column next_night uuid;
create index competition_to_repeat on competition (date) where weekly and next_night is null;

create table sign_up (
  competition_id uuid    not null,
  player_id      uuid    not null,
  club_id        uuid    not null,
  seq            bigint  not null,
  coming         boolean not null,
  admitted       boolean not null,
  fee_id         uuid,
  answers        integer not null,
  primary key (competition_id, player_id)
);
create index sign_up_of_player on sign_up (club_id, player_id);
