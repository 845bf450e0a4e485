-- What rulings and the log call the user.
ALTER TABLE users ADD COLUMN full_name TEXT;
