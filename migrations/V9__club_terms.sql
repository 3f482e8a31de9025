-- Projections: how a club rounds money, whether it is closed, and how many statements stand.
alter table club
  add coin       text    not null default 'CENT',
  add closed     boolean not null default false,
  add statements integer not null default 0;

-- A competition keeps the rounding that its club had when it was created.
alter table competition add coin text not null default 'CENT';
