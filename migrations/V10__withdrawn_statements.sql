-- Projections: a statement that was withdrawn stays readable, and its transfers ask for nothing.
alter table statement
  add withdrawn_at   timestamptz,
  add reason_text    uuid,
  -- The entry with which it brought earlier statements' unpaid transfers forward.
  add carry_entry_id uuid;

alter table planned_transfer add withdrawn boolean not null default false;

-- A competition as it was when a statement took it, so that amending it changes no issued statement.
alter table statement add competition_name text;
alter table stated_play
  add name            text,
  add date            date,
  add stake_per_point numeric;
