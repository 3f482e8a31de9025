alter table game
  add column drop_in              boolean not null default false,
  add column side_payments        integer not null default 0,
  add column voided_side_payments integer not null default 0;

create table side_payment (
  id           uuid primary key,
  club_id      uuid        not null,
  game_id      uuid        not null,
  seq          bigint      not null,
  recorded_at  timestamptz not null,
  payment_json text        not null,
  voided_seq   bigint,
  voided_text  uuid
);
create index side_payment_of_club on side_payment (club_id, seq);
create index side_payment_of_game on side_payment (game_id, seq);

create table side_buttons (
  club_id      uuid primary key,
  buttons_json text not null
);
