"""A visitor's name, devices and recovery key, and downloading or erasing their data."""
