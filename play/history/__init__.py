"""A visitor's open tables and past matches, their records, and the check of any record."""
