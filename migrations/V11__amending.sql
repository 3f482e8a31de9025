-- Projections: which competitions and games are void, and why.
alter table competition
  add voided_text  uuid,
  add voided_games integer     not null default 0,
  add created_at   timestamptz not null default 'epoch',
  add created_on   date        not null default date '1970-01-01';

alter table game
  add voided_text     uuid,
  add prices_outdated boolean not null default false,
  add paper_at        timestamptz;

-- A voiding movement takes others back, or returns them on a restore.
alter table movement
  add game_id uuid,
  add voiding boolean not null default false;

-- A projection: who amended, voided or restored a competition or one of its games, when and why.
create table competition_change (
  club_id        uuid        not null,
  seq            bigint      not null,
  competition_id uuid        not null,
  game_id        uuid,
  action         text        not null,
  renamed        boolean     not null,
  old_date       date,
  old_stake      numeric,
  new_rules      boolean     not null,
  reason_text    uuid,
  recorded_at    timestamptz not null,
  recorded_by    text        not null,
  primary key (club_id, seq)
);
