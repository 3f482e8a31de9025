-- A projection: how a season ranks its players. Null for one that ranks by points and counts everything.
alter table season add rules_json text;
