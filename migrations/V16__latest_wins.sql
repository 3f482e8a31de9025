-- A player's page counts the patterns of their latest wins, without reading the earlier ones.
create index movement_latest_wins on movement (account_id, seq) where wins > 0;
