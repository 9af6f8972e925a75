"""The release, for the commands and the wheel."""

VERSION = "2.0.0"
