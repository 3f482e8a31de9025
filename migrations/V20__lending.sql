-- Set while a club is lent to another installation. It is not in the log, which must read the same on both.
alter table log_head add column lent_at timestamptz;
