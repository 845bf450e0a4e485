-- In hundredths, where it was in whole units.
ALTER TABLE entries ADD COLUMN amount_paid BIGINT;
UPDATE entries SET amount_paid = CAST(paid AS BIGINT) * 100 WHERE paid IS NOT NULL;
ALTER TABLE entries DROP COLUMN paid;
