## Entries, check-in and the register
