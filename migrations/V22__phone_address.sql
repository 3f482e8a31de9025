-- The address at which phones reach this machine, where no setting fixes it. It has at most one row.
create table phone_address (
  only_row boolean primary key default true check (only_row),
  -- The host that an organiser chose, or empty to follow the default route.
  chosen   text not null,
  -- The last address that links held, so that a start on another network can say it has changed.
  url      text not null
);
