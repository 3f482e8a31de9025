-- Projections: hands that members have questioned, and how members settle with each other.

create table dispute (
  id             uuid primary key,
  club_id        uuid        not null,
  seq            bigint      not null,
  competition_id uuid        not null,
  hand_id        uuid        not null,
  player_id      uuid        not null,
  opened_at      timestamptz not null,
  reason_text    uuid        not null,
  appeal         boolean     not null,
  outcome        text        not null,
  ruling_text    uuid
);
create index dispute_of_club on dispute (club_id, outcome, seq);
create index dispute_of_player on dispute (player_id, seq);

create table pay_by (
  player_id     uuid primary key,
  club_id       uuid    not null,
  note_text     uuid,
  changed_on    date    not null,
  changes_today integer not null
);
create index pay_by_of_club on pay_by (club_id);

create table payment_claim (
  id              uuid primary key,
  club_id         uuid        not null,
  seq             bigint      not null,
  payer_id        uuid        not null,
  payee_id        uuid        not null,
  amount          numeric     not null,
  claimed_at      timestamptz not null,
  state           text        not null,
  paid_other_debt boolean     not null
);
create index payment_claim_of_club on payment_claim (club_id, state, seq);
create index payment_claim_of_payer on payment_claim (payer_id, seq);
